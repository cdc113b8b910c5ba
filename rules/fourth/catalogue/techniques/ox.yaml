- id: ox_morito_bushi_school/1
  name: Legacy of the Four Winds
  rule: ox_legacy_of_the_four_winds
  school: ox_morito_bushi_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [initiative, attack]}
        - {sort: is, fact: condition, among: [mounted]}
      rolled: 1

- id: ox_morito_bushi_school/2
  name: The Wind Blows Many Ways
  rule: ox_the_wind_blows_many_ways
  school: ox_morito_bushi_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill_sort, among: [bugei]}
        - {sort: asked, words: 'among the skills named for this fight, one per School Rank'}
      rolled: 1

- id: ox_morito_bushi_school/3
  name: Thunder and Fury
  rule: ox_thunder_and_fury
  school: ox_morito_bushi_school
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: condition, among: [mounted]}], switch: simple_attacks}

- id: ox_morito_bushi_school/4
  name: The Blade Upon the Wind
  rule: ox_the_blade_upon_the_wind
  school: ox_morito_bushi_school
  rank: 4
  effects:
    - sort: power
      prices: [{points: void}]
      limit: {per: scene}
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: His Initiative becomes any chosen fighter's; still one Turn a Round
            - sort: power
              trigger: round_ends
              steps:
                - sort: bestow
                  effects: [{sort: figure, figure: initiative, amount: -5 * Degree}]
                  stacks: 100

- id: ox_morito_bushi_school/5
  name: Fast and Furious
  rule: ox_fast_and_furious
  school: ox_morito_bushi_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: compare, left: target's Initiative, relation: <, right: Initiative}
      rolled: 2
      kept: 2
