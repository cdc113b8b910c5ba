- id: bad_fortune
  name: Bad Fortune
  group: spiritual
  prices: [3]
  asks: words
  among: What form does it take?
  effects:
    - {sort: reminder, words: 'Agree its form with the GM, who decides when it strikes'}
    - {sort: reminder, words: 'As the Moto Curse: -1k0 against gaining Taint'}
    - {sort: reminder, words: 'Moto Curse (Unicorn) or Yogo Curse (Scorpion) gives 4 XP, not 3'}

- id: bentens_curse
  name: Benten's Curse
  group: spiritual
  prices: [3]
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Etiquette]}], tn: 10}

- id: bishamons_curse
  name: Bishamon's Curse
  group: spiritual
  rule: bishamon_curse
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [melee]}
        - {sort: is, fact: weapon_tag, among: [unarmed], negated: true}
      rolled: -1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Han-Kyu]}
        - {sort: compare, left: Strength, relation: <=, right: 1}
      rolled: -1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Yumi]}
        - {sort: compare, left: Strength, relation: <=, right: 3}
      rolled: -1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon, among: [Dai-Kyu]}
        - {sort: compare, left: Strength, relation: <=, right: 4}
      rolled: -1

- id: cursed_by_the_realm_chikushudo
  name: Cursed by the Realm (Chikushudo)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Animal Handling]}], rolled: -1, kept: -1}

- id: cursed_by_the_realm_gakido
  name: Cursed by the Realm (Gaki-do)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - {sort: reminder, words: The hungry dead always attack him first}

- id: cursed_by_the_realm_jigoku
  name: Cursed by the Realm (Jigoku)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill, spell], negated: true}
        - {sort: asked, words: to resist the Taint}
      rolled: -1
      kept: -1

- id: cursed_by_the_realm_maigo_no_musha
  name: Cursed by the Realm (Maigo no Musha)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - {sort: roll, when: [{sort: asked, words: against a spirit}], rolled: -1, kept: -1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage, spell_damage]}
        - {sort: asked, words: against a spirit}
      rolled: -1
      kept: -1

- id: cursed_by_the_realm_meido
  name: Cursed by the Realm (Meido)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - sort: roll
      when: [{sort: is, fact: trait, among: [perception]}, {sort: asked, words: while idle}]
      rolled: -1

- id: cursed_by_the_realm_sakkaku
  name: Cursed by the Realm (Sakkaku)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - {sort: reminder, words: 'A spirit plays a cruel prank on him monthly, or oftener'}

- id: cursed_by_the_realm_tengoku
  name: Cursed by the Realm (Tengoku)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - sort: power
      name: While in a temple of the Heavens
      action: free
      steps: [{sort: bestow, effects: [{sort: roll, tn: 10}], duration: {until: ended}}]

- id: cursed_by_the_realm_toshigoku
  name: Cursed by the Realm (Toshigoku)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - sort: power
      name: Willpower on seeing a wounded foe
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 15}
          if_he_fails: [{sort: tell, words: He attacks that foe at once}]

- id: cursed_by_the_realm_yomi
  name: Cursed by the Realm (Yomi)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - {sort: reminder, words: 'May have nothing that draws on ancestors, such as Inheritance'}

- id: cursed_by_the_realm_yumedo
  name: Cursed by the Realm (Yume-do)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [5]}
  effects:
    - {sort: reminder, words: Void returns only after ten hours asleep}

- id: daikokus_curse
  name: Daikoku's Curse
  group: spiritual
  prices: [3]
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Commerce]}], rolled: -1, kept: -1}
    - {sort: grant, what: money, amount: -1}

- id: dark_fate
  name: Dark Fate
  group: spiritual
  prices: [3]
  effects:
    - {sort: switch, limit: {}, switch: survives}

- id: ebisus_curse
  name: Ebisu's Curse
  group: spiritual
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: with a Rokugani who is no samurai}
      rolled: -1
      kept: -1

- id: elemental_imbalance
  name: Elemental Imbalance
  group: spiritual
  prices: [2, 4, 6, 8, 10]
  asks: ring
  among: not_deficient
  effects:
    - sort: power
      name: Willpower over the kami
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 15 + 5 * Ranks Bought}
          if_he_fails: [{sort: tell, words: The spell goes badly astray}]
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}, {sort: chosen, fact: trait}]
      words: Also roll Willpower over the kami; the GM rules on a failure
      at: roll

- id: fukurokujins_curse
  name: Fukurokujin's Curse
  group: spiritual
  prices: [3]
  effects:
    - {sort: roll, when: [{sort: is, fact: skill_group, among: [Lore]}], tn: 5}

- id: haunted
  name: Haunted
  group: spiritual
  prices: [3]
  effects:
    - sort: power
      limit: {}
      name: Displeased ancestor
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [damage, initiative], negated: true}]
              rolled: -1
              kept: -1
            - sort: roll
              when: [{sort: is, fact: roll, among: [damage, initiative]}]
              rolled: -1
              kept: -1
          duration: {until: roll}
    - {sort: reminder, words: 'While his ancestor is displeased, the GM picks which roll suffers'}

- id: hoteis_curse
  name: Hotei's Curse
  group: spiritual
  prices: [6]
  effects:
    - {sort: reminder, words: Techniques and advantages that cost a Void Point cost two}

- id: jurojins_curse
  name: Jurojin's Curse
  group: spiritual
  prices: [3]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill, spell, fear], negated: true}
        - {sort: asked, words: against poison or disease}
      rolled: -2

- id: lord_moons_curse
  name: Lord Moon's Curse
  group: spiritual
  prices: [3, 5, 7]
  effects:
    - {sort: reminder, words: 'Full moon: a spare Void Point from sunset to sunrise'}
    - sort: power
      name: Willpower at full moonrise
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 10 + 5 * Ranks Bought}
          if_he_fails: [{sort: tell, words: He is not himself until dawn}]

- id: momoku
  name: Momoku
  group: spiritual
  prices: [8]
  effects:
    - {sort: switch, switch: cannot, choice: void}
    - {sort: reminder, words: Only school techniques that call for Void may spend it}

- id: shadowlands_taint
  name: Shadowlands Taint
  group: spiritual
  rule: shadowland_taint
  prices: [4]
  effects:
    - {sort: grant, what: taint, amount: 5}

- id: touch_of_the_void
  name: Touch of the Void
  group: spiritual
  prices: [3]
  prices_for: {phoenix: [4]}
  effects:
    - {sort: roll, when: [{sort: is, fact: spending, among: [void]}], rolled: 1}
    - sort: power
      name: Withstand the Void
      action: free
      steps:
        - sort: resist
          roll: {trait: willpower, tn: 30}
          if_he_fails: [{sort: bestow, condition: dazed, duration: {until: rounds, count: 1}}]
    - sort: reminder
      when: [{sort: is, fact: spending, among: [void]}]
      words: Afterward, Willpower TN 30 or Dazed for a Round
      at: roll
    - {sort: reminder, words: Any other Void he spends needs that Willpower roll too}

- id: unlucky
  name: Unlucky
  group: spiritual
  prices: [2, 4, 6]
  effects:
    - {sort: reminder, words: 'Once per rank each session, the GM forces a reroll, which stands'}

- id: wrath_of_the_kami
  name: Wrath of the Kami
  group: spiritual
  prices: [3]
  prices_for: {shugenja: [4]}
  asks: ring
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: chosen, fact: trait}]
      free_raises: 1
      on_others: true
