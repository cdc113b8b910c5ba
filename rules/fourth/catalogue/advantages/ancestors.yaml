- id: ancestor_crab_hida
  name: Ancestor, Hida
  group: ancestors
  prices: [14]
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [damage]}], rolled: 1}
    - {sort: figure, figure: piercing, amount: 4}
    - sort: reminder
      words: Crab allies each get a spare Void Point for this skirmish
      at: scene_starts
    - sort: reminder
      words: Takes 1 unpreventable Wound each Round he sees a Crab hurt
      at: ally_is_hit
    - sort: reminder
      words: Forfeited by refusing that Wound, or willingly fleeing a Shadowlands creature

- id: ancestor_crab_kuni
  name: Ancestor, Kuni
  group: ancestors
  prices: [8]
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}]
      prices: [{points: void}]
      limit: {}
      kept: Earth
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [skill, spell], negated: true}
        - {sort: asked, words: to resist the Taint}
      switch: reroll_better
    - {sort: reminder, words: Forfeited on gaining any Taint}

- id: ancestor_crane_doji
  name: Ancestor, Doji
  group: ancestors
  prices: [8]
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Courtier, Etiquette, Sincerity]}]
      rolled: 1
    - {sort: roll, when: [{sort: is, fact: skill_group, among: [Perform]}], rolled: 1}
    - sort: reminder
      words: 'Forfeited by etiquette breaches: major, or costing over 3 Honor/Glory pips'

- id: ancestor_crane_kakita
  name: Ancestor, Kakita
  group: ancestors
  prices: [12]
  effects:
    - sort: reroll
      when: [{sort: is, fact: skill, among: [Iaijutsu, Calligraphy]}]
      prices: [{points: void}]
      rolled: 1
      kept: 1
    - sort: reroll
      when: [{sort: is, fact: skill_group, among: [Artisan]}]
      prices: [{points: void}]
      rolled: 1
      kept: 1
    - {sort: reminder, words: Every Matsu counts as his Sworn Enemy}
    - {sort: reminder, words: 'Forfeited below Honor 4.0, or by losing a duel or art contest'}

- id: ancestor_dragon_agasha_kitsuki
  name: Ancestor, Agasha Kitsuki
  group: ancestors
  prices: [11]
  effects:
    - sort: switch
      when: [{sort: is, fact: trait, among: [awareness]}]
      switch: other_trait
      choice: perception
    - sort: roll
      when:
        - {sort: is, fact: spending, among: [void]}
        - {sort: is, fact: trait_sort, among: [mental]}
        - {sort: is, fact: roll, among: [fear, assessment], negated: true}
        - {sort: asked, words: to detect a lie}
      rolled: 1
      kept: 1
    - {sort: reminder, words: Forfeited by accepting an answer that he believes is false}

- id: ancestor_dragon_mirumoto
  name: Ancestor, Mirumoto
  group: ancestors
  prices: [9]
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [skill]}, {sort: is, fact: trait, among: [agility]}]
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - sort: is
          fact: skill
          among: [Defense, Iaijutsu, Kenjutsu, Lore (Shugenja), Lore (Theology), Meditation]
        - {sort: is, fact: trait, among: [agility]}
      rolled: 2
    - sort: roll
      when:
        - {sort: is, fact: skill_sort, among: [high, bugei]}
        - sort: is
          fact: skill
          among: [Defense, Iaijutsu, Kenjutsu, Lore (Shugenja), Lore (Theology), Meditation]
          negated: true
        - {sort: is, fact: trait, among: [agility]}
        - {sort: asked, words: if it is his open choice as a Mirumoto Bushi}
      rolled: 2
    - {sort: reminder, words: Forfeited by losing a duel that he called for}
    - {sort: reminder, words: Forfeited by refusing or losing a duel against a Kakita}

- id: ancestor_lion_akodo
  name: Ancestor, Akodo
  group: ancestors
  prices: [12]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill_sort, among: [bugei]}
        - {sort: is, fact: skill, among: [Iaijutsu], negated: true}
      rolled: 1
    - {sort: reminder, words: +1k1 to Mass Battle Table rolls}
    - sort: reminder
      words: 'Beside another Lion bushi: a spare Void Point for this skirmish'
      at: scene_starts
    - sort: reminder
      words: Forfeited below Honor 5.0, or by willingly leaving Lions still fighting

- id: ancestor_lion_ikoma
  name: Ancestor, Ikoma
  group: ancestors
  prices: [9]
  effects:
    - {sort: roll, when: [{sort: is, fact: trait, among: [intelligence]}], rolled: 1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      rolled: 2
    - sort: reminder
      words: Forfeited by declining drink, fleeing fights, or insulting an alluring woman

- id: ancestor_mantis_kaimetsu_uo
  name: Ancestor, Kaimetsu-Uo
  group: ancestors
  prices: [9]
  effects:
    - {sort: roll, when: [{sort: is, fact: trait, among: [willpower]}], rolled: 1, kept: 1}
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [willpower]}
        - {sort: asked, words: to resist provocation}
      rolled: -1
      kept: -1
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Jiujutsu]}
        - {sort: asked, words: with an improvised weapon}
      rolled: 3
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: asked, words: with an improvised weapon}
      rolled: 1
      kept: 1
    - {sort: reminder, words: 'Forfeited by declining any physical challenge, however slight'}

- id: ancestor_mantis_gusai
  name: Ancestor, Gusai
  group: ancestors
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Stealth, Sleight of Hand]}
        - {sort: asked, words: to hide a weapon on himself}
      rolled: 3
      kept: 3
    - {sort: reminder, words: Forfeited by willingly meeting a rival or enemy unarmed}

- id: ancestor_phoenix_asako
  name: Ancestor, Asako
  group: ancestors
  prices: [5]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: toward one of his Allies}
      rolled: 1
    - {sort: reminder, words: Each Ally's Devotion counts 1 higher}
    - {sort: reminder, words: 'Betrayed by an Ally, he becomes Driven to destroy him (no XP)'}
    - {sort: reminder, words: Forfeited by betraying or deserting a friend}

- id: ancestor_phoenix_shiba
  name: Ancestor, Shiba
  group: ancestors
  prices: [9]
  effects:
    - {sort: roll, when: [{sort: is, fact: trait, among: [intelligence]}], rolled: 1, kept: 1}
    - {sort: figure, figure: armor_tn, amount: Intelligence}
    - sort: reminder
      words: 'Beside an Isawa: a spare Void Point for this skirmish'
      at: scene_starts
    - sort: reminder
      words: Forfeited below Honor 4.0, or by willingly disobeying a senior Isawa
    - {sort: reminder, words: Forfeited by willingly leaving an Isawa ally behind in a skirmish}

- id: ancestor_scorpion_bayushi
  name: Ancestor, Bayushi
  group: ancestors
  prices: [12]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: school_skill, among: [school_skill]}
        - {sort: asked, words: if Bayushi-trained}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: spending, among: [void]}
        - {sort: is, fact: school_skill, among: [school_skill]}
        - {sort: asked, words: if Bayushi-trained}
      rolled: 1
      kept: 1
    - sort: reminder
      words: Shares Void with a Kharmic Tie; if either dies, survivor gains Momoku
    - {sort: reminder, words: 'Forfeited at Honor 5.0, or by willingly betraying the Scorpion'}

- id: ancestor_scorpion_shoshuro
  name: Ancestor, Shoshuro
  group: ancestors
  prices: [8]
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Stealth, Acting]}], rolled: 3, kept: 1}
    - sort: roll
      when: [{sort: is, fact: skill, among: [Sincerity]}, {sort: asked, words: when lying}]
      rolled: 3
      kept: 1
    - {sort: reminder, words: Forfeited by betraying the Scorpion or disobeying his clan superiors}
    - {sort: reminder, words: Forfeited if Lying Darkness or Shadow Dragon corrupts him}

- id: ancestor_spider_hida_atarasi
  name: Ancestor, Hida Atarasi
  group: ancestors
  prices: [7]
  effects:
    - sort: power
      prices: [{points: void}]
      limit: {per: round}
      name: For Void
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [attack, damage]}]
              rolled: max(Taint Rank, Earth)
          duration: {until: round}
    - sort: power
      limit: {per: round}
      name: For Taint
      action: free
      steps:
        - {sort: gain, points: taint}
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [attack, damage]}]
              rolled: max(Taint Rank, Earth)
          duration: {until: round}
    - {sort: reminder, words: 'Void or Taint in one Round, not both'}
    - {sort: reminder, words: 'Forfeited at Honor 3.0, or by shedding any Taint'}

- id: ancestor_spider_kuni_yori
  name: Ancestor, Kuni Yori
  group: ancestors
  prices: [5]
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Sincerity]}, {sort: asked, words: when lying}]
      rolled: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Maho]}]
      rolled: 1
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Maho]}]
      words: Gains 1 more pip of Taint for this casting
      at: roll

- id: ancestor_unicorn_moto
  name: Ancestor, Moto
  group: ancestors
  prices: [10]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest, social, grapple]}
        - {sort: asked, words: to resist restraint or influence}
      rolled: 2
      kept: 2
    - sort: roll
      when:
        - {sort: is, fact: bare_roll, among: [trait, ring]}
        - {sort: is, fact: roll, among: [contest, social, grapple, spell], negated: true}
        - {sort: asked, words: to resist restraint or influence}
      rolled: 2
      kept: 2
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: with a spell that restrains him}
      tn: 5 * Willpower
      on_others: true
    - {sort: reminder, words: Forfeited by willingly submitting to anyone but his Unicorn superiors}

- id: ancestor_unicorn_shinjo
  name: Ancestor, Shinjo
  group: ancestors
  prices: [8]
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Investigation]}
        - {sort: asked, words: to make sense of something unfamiliar}
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Etiquette]}
        - {sort: is, fact: trait, among: [awareness]}
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Sincerity]}
        - {sort: is, fact: trait, among: [awareness]}
        - {sort: asked, words: when telling the truth}
      rolled: 1
      kept: 1
    - {sort: reminder, words: 'Forfeited by denying a foe mercy, Kolat and Shadow minions excepted'}
