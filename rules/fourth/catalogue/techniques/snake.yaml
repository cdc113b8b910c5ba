- id: snake_chuda_shugenja_school/1
  name: To Punish the Wicked
  rule: snake_to_punish_the_wicked
  school: snake_chuda_shugenja_school
  rank: 1
  effects:
    - {sort: reminder, words: 'Free Action and a Void Point: one foe loses School Rank Reduction'}
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}]
      words: His spells deal School Rank more damage to the Tainted
      at: roll
