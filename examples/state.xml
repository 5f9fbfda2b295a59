<player>
  <board players="2">
    <placement c0="blue" d0="5" a0="29" c1="blue" d1="4" a1="0" />
    <placement c0="purple" d0="5" a0="14" c1="purple" d1="4" a1="12" />
    <placement c0="purple" d0="5" a0="13" c1="green" d1="4" a1="11" />
    <placement c0="purple" d0="5" a0="12" c1="green" d1="4" a1="10" />
    <placement c0="purple" d0="5" a0="11" c1="green" d1="4" a1="9" />
    <placement c0="green" d0="4" a0="8" c1="blue" d1="5" a1="9" />
    <placement c0="orange" d0="5" a0="6" c1="orange" d1="4" a1="4" />
    <placement c0="green" d0="3" a0="6" c1="green" d1="3" a1="7" />
    <placement c0="blue" d0="4" a0="23" c1="blue" d1="5" a1="28" />
    <placement c0="blue" d0="4" a0="22" c1="blue" d1="5" a1="27" />
    <placement c0="green" d0="2" a0="4" c1="yellow" d1="2" a1="3" />
    <placement c0="green" d0="3" a0="8" c1="green" d1="2" a1="5" />
    <placement c0="yellow" d0="3" a0="5" c1="blue" d1="4" a1="7" />
    <placement c0="blue" d0="3" a0="0" c1="orange" d1="2" a1="0" />
    <placement c0="yellow" d0="1" a0="1" c1="red" d1="0" a1="0" />
    <placement c0="green" d0="1" a0="2" c1="blue" d1="1" a1="3" />
    <placement c0="orange" d0="2" a0="11" c1="red" d1="1" a1="5" />
  </board>
  <score orange="1" red="1" green="18" yellow="0" purple="5" blue="10" />
  <tile c0="red" c1="purple" />
  <tile c0="red" c1="red" />
  <tile c0="red" c1="purple" />
  <tile c0="orange" c1="red" />
</player>
