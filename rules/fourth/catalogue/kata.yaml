- id: breath_of_wind_style
  name: Breath of Wind Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: crane_kakita_bushi_school}
        - {sort: tag, of: scorpion_bayushi_bushi_school}
  element: air
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: power
              trigger: round_ends
              steps:
                - sort: bestow
                  effects: [{sort: figure, figure: initiative, amount: 2 * Degree}]
                  stacks: 100
            - {sort: reminder, words: 'When he drops the kata, end its gathered Initiative too'}
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: striking_as_air
  name: Striking as Air
  element: air
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: stance, among: [defense]}]
              figure: armor_tn
              amount: Air
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: hidden_blade_style
  name: Hidden Blade Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: scorpion_bayushi_bushi_school}
        - {sort: tag, of: mantis_yoritomo_bushi_school}
  element: air
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: maneuver, among: [disarm]}
              words: Disarm does the weapon's usual damage, with none added by Raises
              at: roll
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: iron_forest_style
  name: Iron Forest Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: crane_daidoji_iron_warriors}
        - {sort: tag, of: boar_heichi_bushi_school}
        - {sort: tag, of: phoenix_shiba_bushi_school}
  element: air
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: trait, among: [agility]}
                - {sort: is, fact: weapon_skill, among: [Spears, Polearms]}
              switch: other_trait
              choice: air
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: veiled_menace_style
  name: Veiled Menace Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: scorpion_bayushi_bushi_school}
        - {sort: tag, of: crab_hiruma_bushi_school}
        - {sort: tag, of: mantis_tsuruchi_archer_school}
        - {sort: tag, of: mantis_yoritomo_bushi_school}
  element: air
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Once a Turn: Armor TN + Stealth against one attack'}
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: iron_in_the_mountains_style
  name: Iron in the Mountains Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: crane_daidoji_iron_warriors}
        - {sort: tag, of: crab_hida_bushi_school}
  element: earth
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when:
                - {sort: is, fact: stance, among: [defense]}
                - {sort: compare, left: Earth, relation: '>', right: Air}
              figure: armor_tn
              amount: Earth - Air
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: striking_as_earth
  name: Striking as Earth
  element: earth
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: stance, among: [full_defense]}]
              figure: reduction
              amount: Earth
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: indomitable_warrior_style
  name: Indomitable Warrior Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: spider_daigotsu_bushi_school}
        - {sort: tag, of: crab_hida_bushi_school}
        - {sort: tag, of: badger_ichiro_bushi_school}
        - {sort: tag, of: unicorn_moto_bushi_school}
  element: earth
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: wound_penalty, amount: -Earth}
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: striking_as_fire
  name: Striking as Fire
  element: fire
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: stance, among: [full_attack]}
              limit: {per: round}
              total: Fire
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: disappearing_world_style
  name: Disappearing World Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: lion_akodo_bushi_school}
        - {sort: tag, of: crane_kakita_bushi_school}
  element: fire
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: asked, words: against the one foe he chose}
              limit: {per: round}
              switch: other_trait
              choice: agility
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: reckless_abandon_style
  name: Reckless Abandon Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: spider_daigotsu_bushi_school}
        - {sort: tag, of: lion_matsu_berserker_school}
  element: fire
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: stance, among: [full_attack]}]
              figure: armor_tn
              amount: Fire
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: spinning_blades_style
  name: Spinning Blades Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: dragon_mirumoto_bushi_school}
        - {sort: tag, of: mantis_yoritomo_bushi_school}
  element: fire
  mastery: 5
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: maneuver, among: [extra]}
                - {sort: is, fact: maneuver, among: [damage], negated: true}
                - {sort: asked, words: with two weapons in hand}
              limit: {per: round}
              free_raises: 2
            - sort: reminder
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: maneuver, among: [extra]}
              words: 'If cheapened: second blow is off-hand; Raises add damage to neither'
              at: roll
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: balance_the_elements_style
  name: Balance the Elements Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: dragon_mirumoto_bushi_school}
        - {sort: tag, of: phoenix_shiba_bushi_school}
  element: void
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when: [{sort: is, fact: roll, among: [initiative]}]
              switch: other_trait
              choice: void
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: striking_as_void
  name: Striking as Void
  element: void
  mastery: 3
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: stance, among: [center]}]
              figure: armor_tn
              amount: Void
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: strength_of_purity_style
  name: Strength of Purity Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: lion_akodo_bushi_school}
        - {sort: tag, of: crane_kakita_bushi_school}
        - {sort: tag, of: lion_matsu_berserker_school}
        - {sort: tag, of: unicorn_utaku_battle_maiden}
  element: void
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: roll, among: [damage]}]
              words: Once a Turn, Honor Rank may replace rolled dice; keep as usual
              at: roll
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: strength_in_arms_style
  name: Strength in Arms Style
  requires:
    - sort: any
      options:
        - {sort: tag, of: crab_hida_bushi_school}
        - {sort: tag, of: badger_ichiro_bushi_school}
        - {sort: tag, of: unicorn_moto_bushi_school}
  element: water
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: trait, among: [agility]}
                - {sort: is, fact: weapon_skill, among: [Heavy Weapons]}
              limit: {per: round}
              switch: other_trait
              choice: strength
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}

- id: striking_as_water
  name: Striking as Water
  element: water
  mastery: 4
  effects:
    - sort: power
      action: simple
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: stance, among: [attack]}]
              figure: free_move_feet
              amount: 5
            - {sort: switch, switch: only_one, choice: kata}
          duration: {until: ended}
