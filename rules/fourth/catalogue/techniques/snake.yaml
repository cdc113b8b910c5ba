- id: snake_chuda_shugenja_school/1
  name: To Punish the Wicked
  rule: snake_to_punish_the_wicked
  school: snake_chuda_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell_damage]}
        - {sort: is, fact: tainted, among: [tainted], of_target: true}
      total: School Rank
    - {sort: reminder, words: 'Free Action and a Void Point: one foe loses School Rank Reduction'}
