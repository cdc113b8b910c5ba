- id: commune
  name: Commune
  element: all
  mastery: 1
  effects:
    - sort: power
      reach: 20
      raises:
        - {buys: story, words: '+{amount} question(s)'}
        - {buys: story, words: '{amount} step(s) of clarity'}
        - {buys: story, most: 2, words: '{amount} step(s) to wake a sleepy kami'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: A local kami of that Element answers his questions honestly}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: sense
  name: Sense
  element: all
  mastery: 1
  effects:
    - sort: power
      raises: [{buys: extra, amount: 10, words: '+{amount} feet'}]
      steps:
        - sort: tell
          words: He senses that Element's kami within {amount} feet, but no kansen
          amount: 50 + Extra
        - {sort: tell, words: 'He learns how many there are, and roughly where'}

- id: summon
  name: Summon
  element: all
  mastery: 1
  effects:
    - sort: power
      reach: 30
      raises:
        - {buys: range, amount: 10}
        - {buys: extra, words: '+{amount} to the cubic feet'}
        - {buys: story, most: 4, words: '{amount} step(s) toward a particular material'}
      steps:
        - sort: tell
          words: 'That Element appears in an open space, in cubic feet: {amount}'
          amount: 1 + Extra
        - {sort: tell, words: 'It is ordinary matter, never precious or sacred'}
