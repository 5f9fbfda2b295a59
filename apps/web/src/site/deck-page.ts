import { DeckFinish } from './deck-maker/finish.ts';
import { DeckMaker } from './deck-maker/maker.ts';
import { SheetImport } from './deck-maker/sheet-import.ts';

customElements.define('sheet-import', SheetImport);
customElements.define('deck-finish', DeckFinish);
customElements.define('deck-maker', DeckMaker);
