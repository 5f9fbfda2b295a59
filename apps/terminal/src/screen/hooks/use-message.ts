import type { Session } from '@noggin/core/session';
import { useEffect, useState } from 'react';
import type { InputRouter } from '../input/router.ts';
import { useListener } from './use-listener.ts';

/** The opening notice, the session's latest remark or a refusal. Each lasts until the next key, click or move. */
export function useMessage(session: Session, router: InputRouter, notice: string): string {
  const [message, setMessage] = useState(notice || session.remark);
  useListener(router.presses, () => setMessage(''));
  useListener(router.refusals, setMessage);
  useEffect(() => {
    let { remark } = session;
    return session.subscribe((played) => {
      if (session.remark !== remark) setMessage(session.remark);
      else if (played) setMessage('');
      remark = session.remark;
    });
  }, [session]);
  return message;
}
