- id: dragon_mirumoto_mountaineer/1
  name: Heart of the Mountain
  rule: dragon_heart_of_the_mountain
  school: dragon_mirumoto_mountaineer
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: reach, among: [ranged]}]
      total: half Athletics
    - sort: reroll
      when:
        - {sort: is, fact: skill, among: [Investigation]}
        - {sort: is, fact: trait, among: [perception]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when that leaves him surprised in a skirmish}
      keeps: second
      needs_a_failure: true
      trait: agility
      skill: Athletics

- id: dragon_tamori_warrior_priest/1
  name: Strength of the Soul
  rule: dragon_strength_of_the_soul
  school: dragon_tamori_warrior_priest
  rank: 4
  effects:
    - sort: power
      prices: [{points: slot}]
      limit: {times: School Rank, per: round}
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: skill_sort, among: [bugei]}], rolled: Degree}
          duration: {until: roll}
          stacks: School Rank
    - sort: switch
      when:
        - {sort: is, fact: reach, among: [melee]}
        - {sort: is, fact: weapon_tag, among: [conjured]}
      switch: simple_attacks

- id: dragon_mirumoto_bushi_school/1
  name: Way of the Dragon
  rule: dragon_way_of_the_dragon
  school: dragon_mirumoto_bushi_school
  rank: 1
  effects:
    - sort: switch
      when:
        - {sort: is, fact: main_hand, among: [Katana]}
        - {sort: is, fact: off_hand, among: [Wakizashi]}
      switch: no_hand_penalty
      choice: both
    - sort: figure
      when:
        - {sort: is, fact: main_hand, among: [Katana]}
        - {sort: is, fact: off_hand, among: [Wakizashi]}
      figure: armor_tn
      amount: School Rank
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: asked, words: if he hinders the spell}]
      tn: 5
      on_others: true
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: asked, words: if he eases the spell}]
      tn: -5
      on_others: true

- id: dragon_mirumoto_bushi_school/2
  name: The Calm in Midst of Thunder
  rule: dragon_the_calm_in_midst_of_thunder
  school: dragon_mirumoto_bushi_school
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Iaijutsu]}, {sort: is, fact: stance, among: [center]}]
      total: Kenjutsu

- id: dragon_mirumoto_bushi_school/3
  name: Strong and Swift
  rule: dragon_strong_and_swift
  school: dragon_mirumoto_bushi_school
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: dragon_mirumoto_bushi_school/4
  name: Furious Retaliation
  rule: dragon_furious_retaliation
  school: dragon_mirumoto_bushi_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: if a foe attacked him this Round}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: asked, words: 'on his Turn, against the foe he marked'}
              rolled: 3
          duration: {until: rounds, count: 1}

- id: dragon_mirumoto_bushi_school/5
  name: Heart of the Dragon
  rule: dragon_heart_of_the_dragon
  school: dragon_mirumoto_bushi_school
  rank: 5
  effects:
    - sort: switch
      when:
        - {sort: is, fact: main_hand, among: [Katana]}
        - {sort: is, fact: off_hand, among: [Wakizashi]}
        - {sort: is, fact: condition, among: [attacked_twice]}
        - {sort: is, fact: hand, among: ['off']}
      switch: free_attack

- id: dragon_tamori_shugenja_school/1
  name: Flesh of the Elements
  rule: dragon_flesh_of_the_elements
  school: dragon_tamori_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Craft]}]
      free_raises: 1
    - {sort: reminder, words: 'Bottles a known one-target spell: one slot, and Mastery Level hours'}
    - {sort: reminder, words: 'Anyone drinks it (Simple) or throws it (Complex, Athletics/Agility)'}
    - {sort: reminder, words: 'An unused potion keeps, but ties up its slot every day'}

- id: dragon_kitsuki_investigator_school/1
  name: Kitsuki's Method
  rule: dragon_kitsukis_method
  school: dragon_kitsuki_investigator_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Investigation]}], free_raises: 1}
    - {sort: figure, figure: armor_tn, amount: Perception}

- id: dragon_kitsuki_investigator_school/2
  name: Wisdom the Wind Brings
  rule: dragon_wisdom_the_wind_brings
  school: dragon_kitsuki_investigator_school
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [social]}, {sort: asked, words: to deceive the Kitsuki}]
      tn: 5 * School Rank
      on_others: true
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: maneuver, among: [feint, disarm]}
      tn: 5 * School Rank
      on_others: true

- id: dragon_kitsuki_investigator_school/3
  name: Know the Rhythm of the Heart
  rule: dragon_know_the_rhythm_of_the_heart
  school: dragon_kitsuki_investigator_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: after a brief talk}]
      roll: {trait: perception, skill: Investigation, tn: 5 * target's Intelligence}
      whom: anyone
      steps: [{sort: tell, words: The GM truthfully sketches their character and motives}]

- id: dragon_kitsuki_investigator_school/4
  name: Finding the Path
  rule: dragon_finding_the_path
  school: dragon_kitsuki_investigator_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: 'after some minutes of talk, once a day for each person'}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: intelligence, skill: Etiquette}
          against: {trait: intelligence, skill: Investigation}
          if_he_fails:
            - sort: tell
              words: He learns {amount} of their allies or enemies, choosing which sort
              amount: 1 + Raises

- id: dragon_kitsuki_investigator_school/5
  name: The Eyes Betray the Heart
  rule: dragon_the_eyes_betray_the_heart
  school: dragon_kitsuki_investigator_school
  rank: 5
  effects:
    - sort: power
      when: [{sort: asked, words: 'whenever he is deliberately lied to, even unawares'}]
      action: free
      whom: another
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Sincerity}
          against: {trait: perception, skill: Investigation}
          if_he_fails:
            - {sort: tell, words: He knows the lie for what it is}
            - sort: tell
              when:
                - {sort: compare, left: Raises, relation: '>=', right: 1}
                - {sort: asked, words: if he already knew of the lie}
              words: His Raises make them let more slip
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: skill, among: [Investigation]}
        - {sort: is, fact: trait, among: [perception]}
        - {sort: asked, words: against a lie that he already knows of}
      rolled: 5

- id: dragon_togashi_tattooed_order/1
  name: Blood of the Kami
  rule: dragon_blood_of_the_kami
  school: dragon_togashi_tattooed_order
  rank: 1
  effects:
    - {sort: figure, figure: tattoos, amount: 2}

- id: dragon_togashi_tattooed_order/2
  name: Body of Stone
  rule: dragon_body_of_stone
  school: dragon_togashi_tattooed_order
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      rolled: 1
      kept: 1

- id: dragon_togashi_tattooed_order/3
  name: Blessing of the Kami
  rule: dragon_blessing_of_the_kami
  school: dragon_togashi_tattooed_order
  rank: 3
  effects:
    - {sort: figure, figure: tattoos, amount: 2}

- id: dragon_togashi_tattooed_order/4
  name: Will of Stone
  rule: dragon_will_of_stone
  school: dragon_togashi_tattooed_order
  rank: 4
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [unarmed]}], switch: simple_attacks}

- id: dragon_togashi_tattooed_order/5
  name: Touch of the Kami
  rule: dragon_touch_of_the_kami
  school: dragon_togashi_tattooed_order
  rank: 5
  effects:
    - {sort: figure, figure: tattoos, amount: 2}

- id: dragon_swordsmasters/1
  name: The Silence of Two Strikes
  rule: dragon_the_silence_of_two_strikes
  school: dragon_swordsmasters
  rank: 1
  effects:
    - sort: switch
      when:
        - {sort: is, fact: main_hand, among: [Katana]}
        - {sort: is, fact: off_hand, among: [Wakizashi]}
      switch: void_twice

- id: dragon_swordsmasters/2
  name: Mirumoto's Strength
  rule: dragon_mirumotos_strength
  school: dragon_swordsmasters
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [focus]}
        - {sort: is, fact: assessed, among: [keener], negated: true}
      rolled: 1
      kept: 1

- id: dragon_swordsmasters/3
  name: Harmony and Precision
  rule: dragon_harmony_and_precision
  school: dragon_swordsmasters
  rank: 3
  effects:
    - sort: switch
      when:
        - {sort: is, fact: main_hand, among: [Katana]}
        - {sort: is, fact: off_hand, among: [Wakizashi]}
      switch: ignores
      choice: reduction

- id: dragon_tamori_master_of_the_mountains/1
  name: Integration of the Gods
  rule: dragon_integration_of_the_gods
  school: dragon_tamori_master_of_the_mountains
  rank: 1
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}]
      words: May pay with two slots of another Ring, unless it is opposed
      at: roll

- id: dragon_tamori_master_of_the_mountains/2
  name: Inner Fortitude
  rule: dragon_inner_fortitude
  school: dragon_tamori_master_of_the_mountains
  rank: 2
  effects:
    - {sort: figure, figure: school_rank, amount: 1}
    - sort: power
      prices: [{points: slot}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: 2}
            - {sort: figure, figure: armor_tn, amount: 10}
            - {sort: switch, when: [{sort: is, fact: roll, among: [spell]}], switch: empty_raise}
          duration: {until: rounds, count: Earth}

- id: dragon_tamori_master_of_the_mountains/3
  name: Power in Need
  rule: dragon_power_in_need
  school: dragon_tamori_master_of_the_mountains
  rank: 3
  effects:
    - sort: power
      prices: [{points: void}, {points: slot}]
      name: Power in Need, in a fight
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: asked, words: with the keyword that he chose}
              rolled: 4
              kept: 1
    - sort: power
      prices: [{points: void}, {points: slot}]
      name: Power in Need, outside a fight
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: asked, words: with the keyword that he chose}
              rolled: 4
              kept: 1
          duration: {until: minutes, count: 60}
