- id: dragonfly_tonbo_shugenja_school/1
  name: Guided by Fate
  rule: dragonfly_guided_by_fate
  school: dragonfly_tonbo_shugenja_school
  rank: 1
  effects:
    - sort: power
      prices: [{points: slot}]
      action: free
      steps:
        - sort: bestow
          effects: [{sort: roll, when: [{sort: is, fact: roll, among: [social]}], rolled: Degree}]
          duration: {until: roll}
          stacks: School Rank
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Divination]}]
      free_raises: 1
