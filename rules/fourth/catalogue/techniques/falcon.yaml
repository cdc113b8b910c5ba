- id: falcon_toritaka_bushi_school/1
  name: The Falcon's Eyes
  rule: falcon_the_falcons_eyes
  school: falcon_toritaka_bushi_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: trait, among: [perception]}], rolled: 1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: asked, words: against a being of another Spirit Realm}
      rolled: 1

- id: falcon_toritaka_bushi_school/2
  name: The Falcon Takes Flight
  rule: falcon_the_falcon_takes_flight
  school: falcon_toritaka_bushi_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: for a creature of another Spirit Realm}]
      roll: {trait: perception, tn: 5 * target's Air}
      whom: anyone
      steps: [{sort: tell, words: He senses that it is there}]

- id: falcon_toritaka_bushi_school/3
  name: The Falcon's Wings
  rule: falcon_the_falcons_wings
  school: falcon_toritaka_bushi_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Spears]}]
      switch: simple_attacks
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: falcon_toritaka_bushi_school/4
  name: Vigilant and Strong
  rule: falcon_vigilant_and_strong
  school: falcon_toritaka_bushi_school
  rank: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: immune, choice: blinded}
            - {sort: story, words: He sees as well in darkness as by day}
          duration: {until: rounds, count: 3}

- id: falcon_toritaka_bushi_school/5
  name: Claws of the Falcon
  rule: falcon_claws_of_the_falcon
  school: falcon_toritaka_bushi_school
  rank: 5
  effects:
    - {sort: figure, figure: piercing, amount: 5}
    - sort: power
      when: [{sort: asked, words: against a being of another Spirit Realm}]
      prices: [{points: void}]
      action: free
      whom: foe
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: reduction, amount: -10}]
          duration: {until: rounds, count: 1}
