- id: bentens_blessing
  name: Benten's Blessing
  group: spiritual
  prices: [4]
  prices_for: {crane: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: 'to persuade, not to coerce'}
      kept: 1

- id: bishamons_blessing
  name: Bishamon's Blessing
  group: spiritual
  prices: [5]
  prices_for: {crab: [4], lion: [4]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [strength]}
        - {sort: is, fact: bare_roll, among: [trait]}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: maneuver, among: [damage]}
        - {sort: asked, words: 'after calling three Raises for damage, not counting Free ones'}
      rolled: 1

- id: blood_of_osanowo
  name: Blood of Osano-Wo
  group: spiritual
  prices: [4]
  prices_for: {crab: [3], mantis: [3]}
  effects:
    - {sort: reminder, words: Natural weather never harms or hinders him}
    - {sort: reminder, words: 'Spells of nature''s forces, such as lightning, deal him 1k1 less'}

- id: chosen_by_the_oracles_air_
  name: Chosen by the Oracles (Air)
  group: spiritual
  prices: [6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [air]}
        - {sort: is, fact: bare_roll, among: [ring]}
        - {sort: is, fact: roll, among: [spell], negated: true}
      rolled: 1
      kept: 1

- id: chosen_by_the_oracles_earth_
  name: Chosen by the Oracles (Earth)
  group: spiritual
  prices: [6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [earth]}
        - {sort: is, fact: bare_roll, among: [ring]}
        - {sort: is, fact: roll, among: [spell], negated: true}
      rolled: 1
      kept: 1

- id: chosen_by_the_oracles_fire_
  name: Chosen by the Oracles (Fire)
  group: spiritual
  prices: [6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [fire]}
        - {sort: is, fact: bare_roll, among: [ring]}
        - {sort: is, fact: roll, among: [spell], negated: true}
      rolled: 1
      kept: 1

- id: chosen_by_the_oracles_void_
  name: Chosen by the Oracles (Void)
  group: spiritual
  prices: [6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [void]}
        - {sort: is, fact: bare_roll, among: [ring]}
        - {sort: is, fact: roll, among: [spell], negated: true}
      rolled: 1
      kept: 1

- id: chosen_by_the_oracles_water_
  name: Chosen by the Oracles (Water)
  group: spiritual
  prices: [6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [water]}
        - {sort: is, fact: bare_roll, among: [ring]}
        - {sort: is, fact: roll, among: [spell], negated: true}
      rolled: 1
      kept: 1

- id: daikokus_blessing
  name: Daikoku's Blessing
  group: spiritual
  prices: [4]
  prices_for: {mantis: [3]}
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Commerce]}], rolled: 1, kept: 1}

- id: ebisus_blessing
  name: Ebisu's Blessing
  group: spiritual
  prices: [4]
  prices_for: {unicorn: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: with a Rokugani who is no samurai}
      rolled: 1
      kept: 1

- id: elemental_blessing_air
  name: Elemental Blessing (Air)
  group: spiritual
  rule: elem_bless_air
  prices: [4]
  prices_for: {phoenix: [3]}
  effects:
    - sort: figure
      when: [{sort: is, fact: trait, among: [reflexes, awareness]}]
      figure: xp_price
      amount: -1

- id: elemental_blessing_earth
  name: Elemental Blessing (Earth)
  group: spiritual
  rule: elem_bless_earth
  prices: [4]
  prices_for: {phoenix: [3]}
  effects:
    - sort: figure
      when: [{sort: is, fact: trait, among: [stamina, willpower]}]
      figure: xp_price
      amount: -1

- id: elemental_blessing_fire
  name: Elemental Blessing (Fire)
  group: spiritual
  rule: elem_bless_fire
  prices: [4]
  prices_for: {phoenix: [3]}
  effects:
    - sort: figure
      when: [{sort: is, fact: trait, among: [agility, intelligence]}]
      figure: xp_price
      amount: -1

- id: elemental_blessing_water
  name: Elemental Blessing (Water)
  group: spiritual
  rule: elem_bless_water
  prices: [4]
  prices_for: {phoenix: [3]}
  effects:
    - sort: figure
      when: [{sort: is, fact: trait, among: [strength, perception]}]
      figure: xp_price
      amount: -1

- id: enlightened
  name: Enlightened
  group: spiritual
  prices: [6]
  prices_for: {dragon: [5], monk: [5]}
  effects:
    - sort: figure
      when: [{sort: is, fact: trait, among: [void]}]
      figure: xp_price
      amount: -2

- id: friend_of_the_brotherhood
  name: Friend of the Brotherhood
  group: spiritual
  rule: friend_brotherhood
  prices: [5]
  prices_for: {dragon: [4]}
  effects:
    - {sort: switch, switch: opens, choice: cheap kiho}

- id: friend_of_the_elements_air
  name: Friend of the Elements (Air)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [reflexes, awareness]}
        - {sort: is, fact: bare_roll, among: [trait]}
      free_raises: 1

- id: friend_of_the_elements_earth
  name: Friend of the Elements (Earth)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [stamina, willpower]}
        - {sort: is, fact: bare_roll, among: [trait]}
      free_raises: 1

- id: friend_of_the_elements_fire
  name: Friend of the Elements (Fire)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [agility, intelligence]}
        - {sort: is, fact: bare_roll, among: [trait]}
      free_raises: 1

- id: friend_of_the_elements_void
  name: Friend of the Elements (Void)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [3]}
  effects:
    - sort: reminder
      when:
        - {sort: is, fact: trait, among: [void]}
        - {sort: is, fact: bare_roll, among: [ring]}
        - {sort: is, fact: roll, among: [spell], negated: true}
      words: 'Void has no Traits: the GM may allow a Free Raise'
      at: roll

- id: friend_of_the_elements_water
  name: Friend of the Elements (Water)
  group: spiritual
  prices: [4]
  prices_for: {shugenja: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [strength, perception]}
        - {sort: is, fact: bare_roll, among: [trait]}
      free_raises: 1

- id: friendly_kami_air
  name: Friendly Kami (Air)
  group: spiritual
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: trait, among: [air]}
        - {sort: compare, left: Mastery Level, relation: <=, right: 1}
        - {sort: asked, words: 'for Sense, Commune or Summon'}
      rolled: 1
      kept: 1

- id: friendly_kami_earth
  name: Friendly Kami (Earth)
  group: spiritual
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: trait, among: [earth]}
        - {sort: compare, left: Mastery Level, relation: <=, right: 1}
        - {sort: asked, words: 'for Sense, Commune or Summon'}
      rolled: 1
      kept: 1

- id: friendly_kami_fire
  name: Friendly Kami (Fire)
  group: spiritual
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: trait, among: [fire]}
        - {sort: compare, left: Mastery Level, relation: <=, right: 1}
        - {sort: asked, words: 'for Sense, Commune or Summon'}
      rolled: 1
      kept: 1

- id: friendly_kami_void
  name: Friendly Kami (Void)
  group: spiritual
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: trait, among: [void]}
        - {sort: compare, left: Mastery Level, relation: <=, right: 1}
        - {sort: asked, words: 'for Sense, Commune or Summon'}
      rolled: 1
      kept: 1

- id: friendly_kami_water
  name: Friendly Kami (Water)
  group: spiritual
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: trait, among: [water]}
        - {sort: compare, left: Mastery Level, relation: <=, right: 1}
        - {sort: asked, words: 'for Sense, Commune or Summon'}
      rolled: 1
      kept: 1

- id: fukurokujins_blessing
  name: Fukurokujin's Blessing
  group: spiritual
  prices: [4]
  prices_for: {dragon: [3], phoenix: [3]}
  asks: skill
  among: Lore
  effects:
    - sort: roll
      when: [{sort: is, fact: skill_group, among: [Lore]}, {sort: chosen, fact: skill}]
      rolled: 1
      kept: 1

- id: great_destiny
  name: Great Destiny
  group: spiritual
  prices: [5]
  effects:
    - {sort: switch, limit: {}, switch: survives}

- id: hoteis_blessing
  name: Hotei's Blessing
  group: spiritual
  prices: [4]
  prices_for: {dragon: [3], phoenix: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: against an effect that drains his Void}
      total: 10
    - {sort: reminder, words: An uncontested drain on his Void must first win contested Void}

- id: inaris_blessing
  name: Inari's Blessing
  group: spiritual
  prices: [3]
  effects:
    - {sort: switch, switch: immune, choice: hunger}

- id: inner_gift
  name: Inner Gift
  group: spiritual
  prices: [7]
  asks: words
  among: What is the gift?
  effects:
    - {sort: reminder, words: 'Has an uncanny gift, agreed with the GM'}

- id: ishikendo
  name: Ishiken-do
  group: spiritual
  prices: [8]
  prices_for: {phoenix: [6]}
  effects:
    - {sort: switch, switch: opens, choice: void spells}

- id: jurojins_blessing
  name: Jurojin's Blessing
  group: spiritual
  prices: [4]
  prices_for: {scorpion: [3]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill, spell, fear], negated: true}
        - {sort: asked, words: against poison or disease}
      rolled: 2

- id: kharmic_tie_1
  name: Kharmic Tie
  group: spiritual
  prices: [1, 2, 3, 4, 5]
  asks: words
  among: To whom is he bonded?
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: asked, words: fighting for or protecting his bonded one}
      limit: {times: Ranks Bought}
      rolled: 1
      kept: 1

- id: luck
  name: Luck
  group: spiritual
  prices: [3, 6, 9]
  effects:
    - {sort: reroll, limit: {times: Ranks Bought}}

- id: magic_resistance
  name: Magic Resistance
  group: spiritual
  prices: [2, 4, 6]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: keyword, among: [Maho], negated: true}
      tn: 3 * Ranks Bought
      on_others: true
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: keyword, among: [Maho], negated: true}
        - {sort: asked, words: if it is gaijin or nonhuman magic}
      tn: -3 * Ranks Bought
      on_others: true

- id: touch_of_the_spirit_realms_chikushudo
  name: Touch of the Spirit Realms (Chikushudo)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Animal Handling]}], rolled: 1, kept: 1}

- id: touch_of_the_spirit_realms_gakido
  name: Touch of the Spirit Realms (Gaki-do)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - sort: power
      when: [{sort: asked, words: by an attack that left the foe dead}]
      trigger: kills
      action: free
      steps: [{sort: heal, 'on': self, total: 5}]

- id: touch_of_the_spirit_realms_jigoku
  name: Touch of the Spirit Realms (Jigoku)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], total: Taint Rank}
    - sort: roll
      when:
        - {sort: is, fact: trait_sort, among: [physical]}
        - {sort: is, fact: roll, among: [attack], negated: true}
      total: Taint Rank
    - sort: power
      name: Once he is Lost
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], total: Taint Rank}
            - sort: roll
              when:
                - {sort: is, fact: trait_sort, among: [physical]}
                - {sort: is, fact: roll, among: [attack], negated: true}
              total: Taint Rank
          duration: {until: ended}

- id: touch_of_the_spirit_realms_maigo_no_musha
  name: Touch of the Spirit Realms (Maigo no Musha)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - sort: award
      when: [{sort: compare, left: Pips, relation: '>', right: 3}]
      scale: glory
      amount: 1

- id: touch_of_the_spirit_realms_meido
  name: Touch of the Spirit Realms (Meido)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: against social manipulation}
      rolled: 2

- id: touch_of_the_spirit_realms_sakkaku
  name: Touch of the Spirit Realms (Sakkaku)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Sincerity]}, {sort: asked, words: when lying}]
      rolled: 1
      kept: 1

- id: touch_of_the_spirit_realms_tengoku
  name: Touch of the Spirit Realms (Tengoku)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [earth]}
        - {sort: is, fact: roll, among: [skill, spell], negated: true}
        - {sort: asked, words: to resist the Taint}
      rolled: 2

- id: touch_of_the_spirit_realms_toshigoku
  name: Touch of the Spirit Realms (Toshigoku)
  group: spiritual
  prices: [8]
  prices_for: {shugenja: [7]}
  effects:
    - sort: figure
      when: [{sort: asked, words: when closing to attack}]
      figure: move_feet
      amount: 5

- id: touch_of_the_spirit_realms_yomi
  name: Touch of the Spirit Realms (Yomi)
  group: spiritual
  prices: [7]
  prices_for: {shugenja: [6]}
  asks: skill
  among: school
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [skill]}, {sort: chosen, fact: skill}]
      rolled: 1

- id: touch_of_the_spirit_realms_yumedo
  name: Touch of the Spirit Realms (Yume-do)
  group: spiritual
  prices: [5]
  prices_for: {shugenja: [4]}
  effects:
    - {sort: reminder, words: Four hours' rest restores all his Void}
