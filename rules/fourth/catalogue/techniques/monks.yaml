- id: monks_four_temples_monk_school/1
  name: Soul of Civility
  rule: monks_soul_of_civility
  school: monks_four_temples_monk_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: spending, among: [void]}, {sort: is, fact: skill_sort, among: [high]}]
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - {sort: is, fact: spending, among: [void]}
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: skill_sort, among: [high], negated: true}
      rolled: 1
      kept: 1

- id: monks_order_of_heroes_monk_school/1
  name: Destiny's Hand
  rule: monks_destinys_hand
  school: monks_order_of_heroes_monk_school
  rank: 1
  effects:
    - sort: power
      when: [{sort: asked, words: on an ally whose Turn is still to come}]
      prices: [{points: void}]
      action: free
      whom: another
      steps:
        - sort: bestow
          effects: [{sort: roll, limit: {per: round}, rolled: 1, kept: 1}]
          duration: {until: round}

- id: shine_of_the_seven_thunders_monk_school/1
  name: Walk with the Prophet
  rule: monks_walk_with_the_prophet
  school: shine_of_the_seven_thunders_monk_school
  rank: 1
  effects:
    - {sort: switch, switch: opens, choice: kiho of one element}

- id: temple_of_the_kaimetsu_uo_monk_school/1
  name: The Path of Purity
  rule: monks_the_path_of_purity
  school: temple_of_the_kaimetsu_uo_monk_school
  rank: 1
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when the other began the contest}
        - {sort: compare, left: Air, relation: '>=', right: 'max(Earth, Fire, Water, Void)'}
      switch: other_trait
      choice: air
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when the other began the contest}
        - {sort: compare, left: Earth, relation: '>=', right: 'max(Air + 1, Fire, Water, Void)'}
      switch: other_trait
      choice: earth
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when the other began the contest}
        - {sort: compare, left: Fire, relation: '>=', right: 'max(Air + 1, Earth + 1, Water, Void)'}
      switch: other_trait
      choice: fire
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when the other began the contest}
        - sort: compare
          left: Water
          relation: '>='
          right: max(Air + 1, Earth + 1, Fire + 1, Void)
      switch: other_trait
      choice: water
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when the other began the contest}
        - {sort: compare, left: Void, relation: '>', right: 'max(Air, Earth, Fire, Water)'}
      switch: other_trait
      choice: void

- id: monks_the_temple_of_osanowo_monk_school/1
  name: The Hand of Thunder
  rule: monks_the_hand_of_thunder
  school: monks_the_temple_of_osanowo_monk_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      kept: 1

- id: monks_the_temples_of_the_thousand_fortunes_monk_school/1
  name: The Thousand Forms
  rule: monks_the_thousand_forms
  school: monks_the_temples_of_the_thousand_fortunes_monk_school
  rank: 1
  effects:
    - {sort: figure, figure: kiho, amount: 1}
