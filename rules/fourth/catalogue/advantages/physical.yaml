- id: bland
  name: Bland
  group: physical
  prices: [2]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Lore (Bushido), Lore (Heraldry)]}
        - {sort: asked, words: 'to place him or judge his Honor, if he objects'}
      tn: 10
      on_others: true

- id: crab_hands
  name: Crab Hands
  group: physical
  prices: [3]
  prices_for: {bushi: [2], crab: [2]}
  effects:
    - sort: switch
      when:
        - sort: is
          fact: skill
          among: [Chain Weapons, Heavy Weapons, Jiujutsu, Kenjutsu, Knives, Kyujutsu, Ninjutsu, Polearms, Spears, Staves, War Fan]
      switch: lent_rank

- id: dangerous_beauty
  name: Dangerous Beauty
  group: physical
  prices: [3]
  prices_for: {scorpion: [2]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Temptation]}
        - {sort: asked, words: with the opposite sex}
      rolled: 1

- id: hands_of_stone
  name: Hands of Stone
  group: physical
  prices: [6]
  prices_for: {monk: [5]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      kept: 1

- id: large
  name: Large
  group: physical
  prices: [4]
  prices_for: {crab: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: reach, among: [melee]}
        - {sort: is, fact: weapon_tag, among: [large]}
      rolled: 1

- id: prodigy
  name: Prodigy
  group: physical
  prices: [12]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: school_skill, among: [school_skill]}
      rolled: 1

- id: quick
  name: Quick
  group: physical
  prices: [6]
  prices_for: {ninja: [5]}
  effects:
    - sort: power
      when: [{sort: asked, words: if someone acted before him this Round}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          'on': self
          effects: [{sort: figure, figure: initiative, amount: Degree * Reflexes}]
          stacks: 100

- id: quick_healer
  name: Quick Healer
  group: physical
  prices: [3]
  effects:
    - {sort: figure, figure: nightly_healing, amount: 4}

- id: silent
  name: Silent
  group: physical
  prices: [3]
  prices_for: {ninja: [2]}

- id: strength_of_the_earth
  name: Strength of the Earth
  group: physical
  rule: strength_of_earth
  prices: [3]
  prices_for: {bushi: [2]}
  effects:
    - {sort: figure, figure: wound_penalty, amount: -3}

- id: voice
  name: Voice
  group: physical
  prices: [3]
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Perform (Song), Perform (Oratory)]}]
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - {sort: is, fact: skill_group, among: [Perform]}
        - {sort: is, fact: skill, among: [Perform (Song), Perform (Oratory)], negated: true}
        - {sort: asked, words: using his voice}
      rolled: 1
      kept: 1
