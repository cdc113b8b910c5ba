- id: tortoise_kasuga_smuggler_school/1
  name: Way of the Tortoise
  rule: tortoise_way_of_the_tortoise
  school: tortoise_kasuga_smuggler_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: toward commoners or outcasts}
      rolled: 2
    - sort: award
      when: [{sort: asked, words: 'for a Low Skill, used on clan duty'}]
      scale: honor
      amount: -Pips
      of: losses
    - sort: award
      when: [{sort: asked, words: for trading in public on clan duty}]
      scale: glory
      amount: -Pips
      of: losses
    - {sort: reminder, words: Each Languages bought at creation brings a free gaijin tongue}

- id: tortoise_kasuga_smuggler_school/2
  name: The Shell of the Tortoise
  rule: tortoise_the_shell_of_the_tortoise
  school: tortoise_kasuga_smuggler_school
  rank: 2
  effects:
    - sort: power
      when:
        - {sort: asked, words: 'when samurai, not ronin, attack or openly slander him unprovoked'}
      action: free
      whom: another
      steps: [{sort: gain, points: honor, amount: -2 * School Rank}]

- id: tortoise_kasuga_smuggler_school/3
  name: The Eyes of the Emperor
  rule: tortoise_the_eyes_of_the_emperor
  school: tortoise_kasuga_smuggler_school
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill_sort, among: [low]}
        - {sort: compare, left: Skill Rank, relation: '>=', right: 1}
        - {sort: asked, words: acting for his clan}
      rolled: School Rank
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: skill_sort, among: [low, bugei], negated: true}
        - {sort: compare, left: Skill Rank, relation: '>=', right: 1}
        - {sort: asked, words: 'putting a School Skill to Low use, for his clan'}
      rolled: School Rank

- id: tortoise_kasuga_smuggler_school/4
  name: Hand in Hand
  rule: tortoise_hand_in_hand
  school: tortoise_kasuga_smuggler_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: with local commoners to ask}]
      limit: {}
      roll: {trait: awareness, skill: Lore (Underworld), tn: 25}
      steps: [{sort: tell, words: 'The GM tells him one useful fact, found nowhere else'}]

- id: tortoise_kasuga_smuggler_school/5
  name: The Tortoise Smiles
  rule: tortoise_the_tortoise_smiles
  school: tortoise_kasuga_smuggler_school
  rank: 5
  effects:
    - sort: switch
      when:
        - sort: is
          fact: skill
          among: [Commerce, Etiquette, Investigation, Lore (Underworld), Sincerity, Stealth]
      switch: no_raise_limit
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: skill_sort, among: [bugei], negated: true}
        - {sort: asked, words: with a School Skill}
      limit: {times: Void}
      rolled: 5
