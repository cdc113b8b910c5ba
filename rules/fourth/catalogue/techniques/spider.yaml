- id: spider_obsidian_magistrate/1
  name: Strength in Terror
  rule: spider_strength_in_terror
  school: spider_obsidian_magistrate
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill_sort, among: [high, bugei]}
        - sort: is
          fact: skill
          among: [Chain Weapons, Heavy Weapons, Jiujutsu, Kenjutsu, Knives, Kyujutsu, Ninjutsu, Polearms, Spears, Staves, War Fan]
          negated: true
      total: Perception + Taint Rank
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}]
      total: max(Honor Rank - target's Honor Rank, target's Honor Rank - Honor Rank)
    - {sort: reminder, words: 'Starts with the Daigotsu Bushi''s Trait, skills, Honor and gear'}

- id: spider_chuda_subversive/1
  name: The Dark Kami's Discretion
  rule: spider_dark_kamis_descretion
  school: spider_chuda_subversive
  rank: 4
  effects:
    - sort: power
      prices: [{points: slot, amount: 3}]
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'Taint suppressed: a human is safe from jade, but loses Taint powers'
            - sort: reminder
              words: 'A Shadowlands creature: only evades detection. Mutations still show'
          duration: {until: minutes, count: 60 * School Rank}
    - {sort: reminder, words: For himself or someone willing; the three slots may differ in Element}

- id: spider_daigotsu_bushi_school/1
  name: The Way of the Spider
  rule: spider_the_way_of_the_spider
  school: spider_daigotsu_bushi_school
  rank: 1
  effects:
    - sort: figure
      when: [{sort: asked, words: in a Round begun by choosing to dull pain}]
      figure: wound_penalty
      amount: -(Strength + Taint Rank)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: asked, words: in a Round begun by choosing damage instead}
      total: Strength + Taint Rank
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage], negated: true}
        - {sort: is, fact: trait, among: [stamina, reflexes, strength, agility], negated: true}
        - {sort: asked, words: to detect his Taint}
      tn: 10
      on_others: true

- id: spider_daigotsu_bushi_school/2
  name: Aura of Blood
  rule: spider_aura_of_blood
  school: spider_daigotsu_bushi_school
  rank: 2
  effects:
    - sort: power
      prices: [{points: void}]
      action: simple
      whom: allies
      reach: 30
      steps:
        - sort: bestow
          effects: [{sort: roll, when: [{sort: is, fact: roll, among: [damage]}], rolled: 2}]
          duration: {until: rounds, count: Taint Rank + Strength}

- id: spider_daigotsu_bushi_school/3
  name: Ashura's Wing
  rule: spider_ashuras_wing
  school: spider_daigotsu_bushi_school
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: reach, among: [melee]}], switch: simple_attacks}

- id: spider_daigotsu_bushi_school/4
  name: Devouring Wrath
  rule: spider_devouring_wrath
  school: spider_daigotsu_bushi_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: is, fact: reach, among: [melee]}]
      trigger: hits
      steps: [{sort: heal, total: 5}]
    - sort: reminder
      when:
        - {sort: is, fact: reach, among: [melee]}
        - {sort: compare, left: Wounds, relation: <, right: 5}
      words: Spare healing banks up to 20 extra Wounds, for this skirmish
      at: hits

- id: spider_daigotsu_bushi_school/5
  name: Inhuman Assault
  rule: spider_inhuman_assault
  school: spider_daigotsu_bushi_school
  rank: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: reach, among: [melee]}]
      limit: {per: scene}
      switch: special_attack
      choice: complex
    - sort: switch
      when: [{sort: is, fact: special, among: [own]}]
      switch: ignores
      choice: armor_tn
    - sort: switch
      when: [{sort: is, fact: special, among: [own]}]
      switch: ignores
      choice: armor_reduction
    - sort: switch
      when: [{sort: is, fact: special, among: [own]}]
      switch: ignores
      choice: stance
    - sort: reminder
      when: [{sort: is, fact: special, among: [own]}]
      words: Foe loses armor's and stance's TN bonuses for Taint + Strength Rounds
      at: hits

- id: spider_chuda_shugenja_school/1
  name: Blood Like Water
  rule: spider_blood_like_water
  school: spider_chuda_shugenja_school
  rank: 1
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Maho]}]
      words: One Raise passes this off as elemental magic
      at: roll
    - sort: reminder
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Maho]}]
      words: A second Raise, or one Honor pip, cuts its Taint to 1
      at: roll

- id: spider_daigotsu_courtier_school/1
  name: Insidious Whispers
  rule: spider_insidious_whispers
  school: spider_daigotsu_courtier_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: skill, among: [Sincerity]}, {sort: asked, words: when deceiving}]
      free_raises: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage], negated: true}
        - {sort: is, fact: trait, among: [stamina, reflexes, strength, agility], negated: true}
        - {sort: asked, words: to detect his Taint}
      tn: 5 * School Rank
      on_others: true
    - {sort: reminder, words: 'To anyone reading it, his Honor seems higher by School Rank'}

- id: spider_daigotsu_courtier_school/2
  name: Cracks in the Wall
  rule: spider_cracks_in_the_wall
  school: spider_daigotsu_courtier_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: during a conversation}]
      prices: [{points: void}]
      action: simple
      roll: {trait: awareness, skill: Courtier, tn: 25}
      whom: everyone
      reach: 20
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: skill, among: [Etiquette]}]
              rolled: -1
              kept: -1
            - sort: roll
              when: [{sort: is, fact: skill_group, among: [Perform]}]
              rolled: -1
              kept: -1
          duration: {until: minutes, count: 60}

- id: spider_daigotsu_courtier_school/3
  name: Darkness Cannot Be Trapped
  rule: spider_darkness_cannot_be_trapped
  school: spider_daigotsu_courtier_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: 'when suspected but not plainly guilty, of someone present'}]
      prices: [{points: void}]
      action: simple
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Sincerity}
          against: {trait: awareness, skill: Sincerity}
          if_he_fails: [{sort: tell, words: 'All who listen blame them, until shown otherwise'}]

- id: spider_daigotsu_courtier_school/4
  name: The Touch of Sin
  rule: spider_the_touch_of_sin
  school: spider_daigotsu_courtier_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: after some minutes of talk}]
      limit: {times: School Rank}
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: willpower, skill: Courtier}
          if_he_fails:
            - sort: bestow
              effects:
                - {sort: reminder, words: Is Consumed by whichever Shourido the courtier picks}
              duration: {until: minutes, count: 60 * School Rank}
            - sort: bestow
              when: [{sort: compare, left: Raises, relation: '>=', right: 2}]
              effects: [{sort: reminder, words: Is Consumed by a second Shourido as well}]
              duration: {until: minutes, count: 60 * School Rank}
    - {sort: reminder, words: Two Raises add a second Shourido; once a day per person}

- id: spider_daigotsu_courtier_school/5
  name: The Embrace of Darkness
  rule: spider_the_embrace_of_darkness
  school: spider_daigotsu_courtier_school
  rank: 5
  effects:
    - sort: power
      when:
        - {sort: asked, words: 'after a quarter hour of talk, once a month for each person'}
        - {sort: asked, words: not against their lord or the Emperor}
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: perception, skill: Etiquette}
          against: {trait: awareness, skill: Sincerity}
          if_he_fails:
            - {sort: tell, words: 'They take whomever he names for an enemy, until shown otherwise'}
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Sincerity]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: 'for this technique, against someone whom Shourido consumes'}
      rolled: 5

- id: spider_order_of_the_spider_monk/1
  name: The Dark Path
  rule: spider_the_dark_path
  school: spider_order_of_the_spider_monk
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
        - {sort: is, fact: roll, among: [grapple], negated: true}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Polearms]}
      rolled: 1
    - sort: figure
      when: [{sort: is, fact: reach, among: [melee]}]
      figure: armor_tn
      amount: twice School Rank

- id: spider_order_of_the_spider_monk/2
  name: Drawing in the Strike
  rule: spider_drawing_in_the_strike
  school: spider_order_of_the_spider_monk
  rank: 2
  effects:
    - {sort: figure, figure: reduction, amount: Taint Rank}
    - sort: power
      name: Choose Air for Reduction
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: Air}
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}
    - sort: power
      name: Choose Earth for Reduction
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: Earth}
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}
    - sort: power
      name: Choose Fire for Reduction
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: Fire}
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}
    - sort: power
      name: Choose Water for Reduction
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: Water}
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}

- id: spider_order_of_the_spider_monk/3
  name: Speed of Darkness
  rule: spider_speed_of_darkness
  school: spider_order_of_the_spider_monk
  rank: 3
  effects:
    - sort: switch
      when:
        - {sort: is, fact: reach, among: [melee]}
        - {sort: is, fact: weapon_skill, among: [Polearms]}
      switch: simple_attacks
    - sort: switch
      when:
        - {sort: is, fact: reach, among: [melee]}
        - {sort: is, fact: weapon_tag, among: [unarmed]}
      switch: simple_attacks

- id: spider_order_of_the_spider_monk/4
  name: Guarded by Chi
  rule: spider_guarded_by_chi
  school: spider_order_of_the_spider_monk
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: 'once, when he learns this'}]
      name: Choose Air against spells
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: asked, words: unless the monk lets it through}
              tn: twice Air + Taint Rank
              on_others: true
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: 'once, when he learns this'}]
      name: Choose Earth against spells
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: asked, words: unless the monk lets it through}
              tn: twice Earth + Taint Rank
              on_others: true
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: 'once, when he learns this'}]
      name: Choose Fire against spells
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: asked, words: unless the monk lets it through}
              tn: twice Fire + Taint Rank
              on_others: true
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: 'once, when he learns this'}]
      name: Choose Water against spells
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: asked, words: unless the monk lets it through}
              tn: twice Water + Taint Rank
              on_others: true
            - {sort: switch, switch: only_one, choice: own}
          duration: {until: ended}

- id: spider_order_of_the_spider_monk/5
  name: Darkness Unleashed
  rule: spider_darkness_unleashed
  school: spider_order_of_the_spider_monk
  rank: 5
  effects:
    - {sort: reminder, words: 'Extra daily Void Points: the higher of Taint Rank and Earth'}
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}]
      words: One of his extra Void Points can add +1k1 here
      at: roll
