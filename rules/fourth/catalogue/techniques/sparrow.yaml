- id: sparrow_suzume_bushi_school/1
  name: All Things in Time
  rule: sparrow_all_things_in_time
  school: sparrow_suzume_bushi_school
  rank: 1
  effects:
    - sort: power
      when: [{sort: asked, words: to give up 5 Initiative for the coming Round}]
      trigger: scene_starts
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: initiative, amount: -5}
            - {sort: roll, when: [{sort: is, fact: roll, among: [attack, damage]}], rolled: 1}
          duration: {until: round}
    - sort: power
      when: [{sort: asked, words: to give up 5 Initiative for the coming Round}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: initiative, amount: -5}
            - {sort: roll, when: [{sort: is, fact: roll, among: [attack, damage]}], rolled: 1}
          duration: {until: round}

- id: sparrow_suzume_bushi_school/2
  name: Purity of Chi
  rule: sparrow_purity_of_chi
  school: sparrow_suzume_bushi_school
  rank: 2
  effects:
    - sort: figure
      when: [{sort: compare, left: target's Honor Rank, relation: <, right: Honor Rank}]
      figure: armor_tn
      amount: 5
    - sort: figure
      when:
        - {sort: compare, left: target's Honor Rank, relation: '>=', right: Honor Rank}
        - {sort: asked, words: against a creature}
      figure: armor_tn
      amount: 5

- id: sparrow_suzume_bushi_school/3
  name: Wisdom Is the Greatest Weapon
  rule: sparrow_wisdom_is_the_greatest_weapon
  school: sparrow_suzume_bushi_school
  rank: 3
  effects:
    - sort: roll
      when: [{sort: is, fact: skill_group, among: [Perform, Lore]}]
      prices: [{points: void}]
      total: Honor Rank

- id: sparrow_suzume_bushi_school/4
  name: Quiet Spirit, Steady Blade
  rule: sparrow_quiet_spirit_steady_blade
  school: sparrow_suzume_bushi_school
  rank: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: reach, among: [melee]}, {sort: is, fact: stance, among: [attack]}]
      switch: simple_attacks

- id: sparrow_suzume_bushi_school/5
  name: Slow and Deadly
  rule: sparrow_slow_and_deadly
  school: sparrow_suzume_bushi_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: is, fact: condition, among: [after_center]}
      total: 10
