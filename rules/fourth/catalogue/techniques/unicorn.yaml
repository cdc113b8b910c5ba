- id: unicorn_shinjo_scout_moto_bushi/1
  name: The Swift Soul
  rule: unicorn_swift_soul
  school: unicorn_shinjo_scout_moto_bushi
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: condition, among: [mounted]}]
      rolled: 1
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Stealth]}]
      words: May sneak even when riding
      at: roll
    - {sort: reminder, words: Has Way of the Land everywhere}

- id: unicorn_shinjo_scout_shinjo_bushi/1
  name: The Swift Soul
  rule: unicorn_swift_soul
  school: unicorn_shinjo_scout_shinjo_bushi
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: condition, among: [mounted]}]
      rolled: 1
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Stealth]}]
      words: May sneak even when riding
      at: roll
    - {sort: reminder, words: Has Way of the Land everywhere}

- id: unicorn_iuchi_traveler_iuchi_shugenja/1
  name: Where the Wind Wills
  rule: unicorn_where_the_wind_wills
  school: unicorn_iuchi_traveler_iuchi_shugenja
  rank: 3
  effects:
    - sort: power
      prices: [{points: void}, {points: slot-air}]
      name: Teleport by Air
      action: simple
      steps:
        - sort: tell
          words: He and his load reappear up to {amount} feet away
          amount: 100 * School Rank
    - sort: power
      prices: [{points: void}, {points: slot-water}]
      name: Teleport by Water
      action: simple
      steps:
        - sort: tell
          words: He and his load reappear up to {amount} feet away
          amount: 100 * School Rank
    - sort: power
      prices: [{points: void, amount: 2}, {points: slot-air}]
      name: Teleport by Air, with his mount
      action: simple
      steps:
        - sort: tell
          words: He and his mount reappear up to {amount} feet away
          amount: 100 * School Rank
    - sort: power
      prices: [{points: void, amount: 2}, {points: slot-water}]
      name: Teleport by Water, with his mount
      action: simple
      steps:
        - sort: tell
          words: He and his mount reappear up to {amount} feet away
          amount: 100 * School Rank

- id: unicorn_iuchi_traveler_horiuchi_shugenja/1
  name: Where the Wind Wills
  rule: unicorn_where_the_wind_wills
  school: unicorn_iuchi_traveler_horiuchi_shugenja
  rank: 3
  effects:
    - sort: power
      prices: [{points: void}, {points: slot-air}]
      name: Teleport by Air
      action: simple
      steps:
        - sort: tell
          words: He and his load reappear up to {amount} feet away
          amount: 100 * School Rank
    - sort: power
      prices: [{points: void}, {points: slot-water}]
      name: Teleport by Water
      action: simple
      steps:
        - sort: tell
          words: He and his load reappear up to {amount} feet away
          amount: 100 * School Rank
    - sort: power
      prices: [{points: void, amount: 2}, {points: slot-air}]
      name: Teleport by Air, with his mount
      action: simple
      steps:
        - sort: tell
          words: He and his mount reappear up to {amount} feet away
          amount: 100 * School Rank
    - sort: power
      prices: [{points: void, amount: 2}, {points: slot-water}]
      name: Teleport by Water, with his mount
      action: simple
      steps:
        - sort: tell
          words: He and his mount reappear up to {amount} feet away
          amount: 100 * School Rank

- id: unicorn_moto_bushi_school/1
  name: The Way of the Unicorn
  rule: unicorn_the_way_of_the_unicorn
  school: unicorn_moto_bushi_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: condition, among: [mounted]}]
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: is, fact: weapon, among: [Scimitar]}
      rolled: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: is, fact: weapon_tag, among: [melee]}
        - {sort: is, fact: weapon, among: [Scimitar, Bare Hands], negated: true}
        - {sort: is, fact: weapon_tag, among: [small], negated: true}
        - {sort: asked, words: with a two-handed weapon}
      rolled: 1
    - {sort: reminder, words: 'Two-handed weapons, bows aside, need only one hand'}
    - {sort: reminder, words: His scimitar counts as a samurai weapon}

- id: unicorn_moto_bushi_school/2
  name: Shinsei's Smile
  rule: unicorn_shinseis_smile
  school: unicorn_moto_bushi_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: wound_level, among: [Nicked], of_target: true}
      total: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: wound_level, among: [Grazed], of_target: true}
      total: 2
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: wound_level, among: [Hurt], of_target: true}
      total: 5
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: wound_level, among: [Injured], of_target: true}
      total: 7
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: wound_level, among: [Crippled], of_target: true}
      total: 10
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: wound_level, among: [Down], of_target: true}
      total: 20

- id: unicorn_moto_bushi_school/3
  name: Desert Wind Strike
  rule: unicorn_desert_wind_strike
  school: unicorn_moto_bushi_school
  rank: 3
  effects:
    - sort: switch
      when:
        - {sort: is, fact: weapon_tag, among: [melee]}
        - {sort: is, fact: weapon_tag, among: [unarmed], negated: true}
      switch: simple_attacks

- id: unicorn_moto_bushi_school/4
  name: The Charge of Madness
  rule: unicorn_the_charge_of_madness
  school: unicorn_moto_bushi_school
  rank: 4
  effects:
    - sort: power
      limit: {per: scene}
      trigger: fells
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: free_attack}
            - sort: reminder
              when: [{sort: is, fact: roll, among: [attack]}]
              words: The free attack takes no Raises, and needs another foe
              at: roll
          duration: {until: round}

- id: unicorn_moto_bushi_school/5
  name: Moto Cannot Yield
  rule: unicorn_moto_cannot_yield
  school: unicorn_moto_bushi_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted]}
        - {sort: is, fact: weapon_tag, among: [samurai]}
      kept: down(Strength / 2)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted]}
        - {sort: is, fact: weapon, among: [Scimitar]}
      kept: down(Strength / 2)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted]}
        - {sort: is, fact: weapon_tag, among: [samurai], negated: true}
        - {sort: is, fact: weapon, among: [Scimitar, Bare Hands], negated: true}
        - {sort: asked, words: with a two-handed weapon}
      kept: down(Strength / 2)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: is, fact: stance, among: [full_attack]}
        - {sort: is, fact: weapon_tag, among: [samurai]}
      kept: down(Strength / 2)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: is, fact: stance, among: [full_attack]}
        - {sort: is, fact: weapon, among: [Scimitar]}
      kept: down(Strength / 2)
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
        - {sort: is, fact: stance, among: [full_attack]}
        - {sort: is, fact: weapon_tag, among: [samurai], negated: true}
        - {sort: is, fact: weapon, among: [Scimitar, Bare Hands], negated: true}
        - {sort: asked, words: with a two-handed weapon}
      kept: down(Strength / 2)

- id: unicorn_iuchi_shugenja_school/1
  name: Spirit of the Wind
  rule: unicorn_spirit_of_the_wind
  school: unicorn_iuchi_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Travel]}]
      free_raises: 1
    - sort: power
      prices: [{points: slot}]
      whom: anyone
      steps:
        - sort: bestow
          effects:
            - sort: power
              trigger: turn_starts
              steps:
                - sort: bestow
                  effects:
                    - sort: power
                      name: Take the extra move
                      action: free
                      steps: [{sort: tell, words: He makes one more Simple move}, {sort: end}]
                  duration: {until: round}
                - {sort: end}

- id: unicorn_ide_emissary_school/1
  name: The Heart Speaks
  rule: unicorn_the_heart_speaks
  school: unicorn_ide_emissary_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Sincerity]}
        - {sort: asked, words: when speaking honestly}
      free_raises: 1
    - sort: roll
      when: [{sort: is, fact: skill, among: [Sincerity]}, {sort: asked, words: when deceiving}]
      tn: 5
    - sort: power
      when: [{sort: asked, words: when about to offend unwittingly}]
      action: free
      roll: {trait: awareness, skill: Etiquette, tn: 20}
      steps: [{sort: tell, words: He avoids giving offense}]

- id: unicorn_ide_emissary_school/2
  name: Piercing the Veils
  rule: unicorn_piercing_the_veils
  school: unicorn_ide_emissary_school
  rank: 2
  effects:
    - sort: power
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: awareness, skill: Etiquette}
          if_he_fails:
            - {sort: tell, words: He gets a rough idea of what they really feel}
            - sort: tell
              when: [{sort: compare, left: Raises, relation: '>=', right: 1}]
              words: His Raises show him more

- id: unicorn_ide_emissary_school/3
  name: The Heart Listens
  rule: unicorn_the_heart_listens
  school: unicorn_ide_emissary_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: 'after ten minutes of talk, and not on a Sworn Enemy'}]
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: awareness, skill: Sincerity}
          if_he_fails:
            - {sort: tell, words: They grow one step warmer toward him}
            - sort: tell
              when: [{sort: compare, left: Raises, relation: '>=', right: 2}]
              words: Today they count him an ally, if the GM agrees

- id: unicorn_ide_emissary_school/4
  name: Answering the Heart
  rule: unicorn_answering_the_heart
  school: unicorn_ide_emissary_school
  rank: 4
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Etiquette]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: for Piercing the Veils}
      rolled: School Rank
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Sincerity]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: for The Heart Listens}
      rolled: School Rank

- id: unicorn_ide_emissary_school/5
  name: The Immovable Hand of Peace
  rule: unicorn_the_immovable_hand_of_peace
  school: unicorn_ide_emissary_school
  rank: 5
  effects:
    - sort: power
      when: [{sort: compare, left: target's Honor Rank, relation: '>=', right: 2}]
      prices: [{points: void}]
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Sincerity}
          if_he_fails:
            - sort: bestow
              effects:
                - sort: reminder
                  words: Can do nothing hostile to the Ide while the Ide keeps peace
              duration: {until: minutes, count: 120 * School Rank}

- id: unicorn_utaku_battle_maiden/1
  name: Riding in Harmony
  rule: unicorn_riding_in_harmony
  school: unicorn_utaku_battle_maiden
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
      limit: {per: round}
      total: Honor Rank
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: is, fact: condition, among: [mounted]}
      limit: {per: round}
      total: Honor Rank
    - {sort: roll, when: [{sort: is, fact: skill, among: [Horsemanship]}], total: Honor Rank}

- id: unicorn_utaku_battle_maiden/2
  name: The Void of War
  rule: unicorn_the_void_of_war
  school: unicorn_utaku_battle_maiden
  rank: 2
  effects:
    - sort: figure
      when: [{sort: compare, left: Round, relation: '>=', right: 1}]
      figure: armor_tn
      amount: 5
    - sort: figure
      when:
        - {sort: compare, left: Round, relation: '>=', right: 1}
        - {sort: asked, words: 'after choosing speed over defense, as a Round begins'}
      figure: armor_tn
      amount: -5
    - sort: figure
      when:
        - {sort: compare, left: Round, relation: '>=', right: 1}
        - {sort: asked, words: 'after choosing speed over defense, as a Round begins'}
      figure: initiative
      amount: 5

- id: unicorn_utaku_battle_maiden/3
  name: Sensing the Breeze
  rule: unicorn_sensing_the_breeze
  school: unicorn_utaku_battle_maiden
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: condition, among: [mounted]}], switch: simple_attacks}

- id: unicorn_utaku_battle_maiden/4
  name: Wind Never Stops
  rule: unicorn_wind_never_stops
  school: unicorn_utaku_battle_maiden
  rank: 4
  effects:
    - sort: switch
      when:
        - {sort: is, fact: condition, among: [mounted]}
        - {sort: asked, words: 'at the end of a charge, which is part of that Action'}
      prices: [{points: void}]
      switch: special_attack
      choice: simple
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      trigger: hits
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [damage]}], rolled: 2, kept: 1}
          duration: {until: round}

- id: unicorn_utaku_battle_maiden/5
  name: Otaku's Blessing
  rule: unicorn_otakus_blessing
  school: unicorn_utaku_battle_maiden
  rank: 5
  effects:
    - sort: power
      prices: [{points: void}]
      trigger: turn_starts
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [damage]}], total: Honor Rank}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill_sort, among: [bugei]}
              total: Honor Rank
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack, damage], negated: true}
                - {sort: is, fact: skill_sort, among: [bugei]}
                - {sort: asked, words: during her own Turn}
              total: Honor Rank
          duration: {until: round}
