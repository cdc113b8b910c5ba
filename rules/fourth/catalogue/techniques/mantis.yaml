- id: mantis_yoritomo_scoundrel/1
  name: Revel in Villainy
  rule: mantis_revel_in_villany
  school: mantis_yoritomo_scoundrel
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: spending, among: [void]}
        - {sort: is, fact: skill, among: [Athletics, Commerce, Sailing, Sincerity]}
      total: twice School Rank
    - sort: roll
      when: [{sort: is, fact: spending, among: [void]}, {sort: is, fact: skill_sort, among: [low]}]
      total: twice School Rank

- id: mantis_navigator/1
  name: The Fortunes' Guidance
  rule: mantis_the_fortunes_guidance
  school: mantis_navigator
  rank: 3
  effects:
    - {sort: power, prices: [{points: void}], action: simple}
    - {sort: reminder, words: Calms the weather for 20 feet around per School Rank}
    - {sort: reminder, words: 'Lasts School Rank hours, or that many Rounds in a fight'}
    - sort: reminder
      words: 'Conjured weather: Mastery up to School Rank; also costs Mastery slots'

- id: mantis_yoritomo_bushi_school/1
  name: The Way of the Mantis
  rule: mantis_the_way_of_the_mantis
  school: mantis_yoritomo_bushi_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], rolled: 1}
    - sort: switch
      when: [{sort: is, fact: off_hand, among: [Kama, Nunchaku, Parangu, Tonfa]}]
      switch: no_hand_penalty
      choice: both
    - sort: award
      when: [{sort: asked, words: for fighting with a peasant or improvised weapon}]
      scale: honor
      amount: -Pips
      of: losses
    - sort: award
      when: [{sort: asked, words: for fighting with a peasant or improvised weapon}]
      scale: glory
      amount: -Pips
      of: losses
    - {sort: reminder, words: Bad footing hinders neither his movement nor his attacks}

- id: mantis_yoritomo_bushi_school/2
  name: Voice of the Storm
  rule: mantis_voice_of_the_storm
  school: mantis_yoritomo_bushi_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: is, fact: reach, among: [melee]}]
      trigger: hits
      action: free
      whom: foe
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: asked, words: by the Yoritomo who hit him}
              tn: -5 * Degree
              on_others: true
          duration: {until: rounds, count: 2}
          stacks: School Rank

- id: mantis_yoritomo_bushi_school/3
  name: Strike of the Mantis
  rule: mantis_strike_of_the_mantis
  school: mantis_yoritomo_bushi_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [samurai, peasant]}]
      switch: simple_attacks

- id: mantis_yoritomo_bushi_school/4
  name: The Rolling Wave
  rule: mantis_the_rolling_wave
  school: mantis_yoritomo_bushi_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: after moving 5 feet or more}]
      limit: {per: round}
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: armor_tn, amount: 10}
            - sort: power
              when: [{sort: asked, words: before he attacks this Turn}]
              name: Trade the Armor TN for a Knockdown
              action: free
              steps:
                - sort: bestow
                  effects:
                    - sort: roll
                      when:
                        - {sort: is, fact: roll, among: [attack]}
                        - {sort: is, fact: maneuver, among: [knockdown]}
                      limit: {per: round}
                      free_raises: 2
                  duration: {until: round}
                - {sort: end}
          duration: {until: turn}

- id: mantis_yoritomo_bushi_school/5
  name: Hand of Osano-Wo
  rule: mantis_hand_of_osanowo
  school: mantis_yoritomo_bushi_school
  rank: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [damage]}], kept: Strength}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: is, fact: condition, among: [prone], of_target: true}
              kept: 2
          duration: {until: round}
    - {sort: reminder, words: 'Lasts this Round, unless the GM rules another duration'}

- id: mantis_moshi_shugenja_school/1
  name: Favor of the Sun
  rule: mantis_favor_of_the_sun
  school: mantis_moshi_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: is, fact: trait, among: [fire]}
        - {sort: asked, words: by day}
      rolled: 1
    - sort: figure
      when: [{sort: is, fact: trait, among: [fire]}, {sort: asked, words: by day}]
      figure: mastery_limit
      amount: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Thunder]}]
      free_raises: 1

- id: mantis_yoritomo_courtier_school/1
  name: Duty Before Honor
  rule: mantis_duty_before_honor
  school: mantis_yoritomo_courtier_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: asked, words: 'against ronin, hirelings or outlaws'}
      free_raises: School Rank
    - sort: award
      when: [{sort: asked, words: for trading in public}]
      scale: honor
      amount: -Pips
      of: losses
    - sort: award
      when: [{sort: asked, words: for trading in public}]
      scale: glory
      amount: -Pips
      of: losses
    - sort: award
      when: [{sort: asked, words: for using Intimidation (Control)}]
      scale: honor
      amount: -Pips
      of: losses

- id: mantis_yoritomo_courtier_school/2
  name: Storm Heart
  rule: mantis_storm_heart
  school: mantis_yoritomo_courtier_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Intimidation]}
        - {sort: is, fact: trait, among: [willpower]}
        - {sort: asked, words: with Control}
      rolled: 1
      kept: 1
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Intimidation]}
        - {sort: is, fact: trait, among: [willpower]}
        - {sort: compare, left: target's Status Rank, relation: <, right: Status Rank}
        - {sort: asked, words: 'with Control, on a samurai'}
      rolled: 1
      kept: 1

- id: mantis_yoritomo_courtier_school/3
  name: Command the Winds
  rule: mantis_command_the_winds
  school: mantis_yoritomo_courtier_school
  rank: 3
  effects:
    - sort: reroll
      when: [{sort: is, fact: skill, among: [Sincerity]}]
      limit: {times: School Rank}
      keeps: second
      needs_a_failure: true
      trait: willpower
      skill: Intimidation

- id: mantis_yoritomo_courtier_school/4
  name: Will of the Storm
  rule: mantis_will_of_the_storm
  school: mantis_yoritomo_courtier_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: 'as he opens a conversation, with no earlier use in force'}]
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: willpower, skill: Intimidation}
          if_he_fails:
            - sort: bestow
              effects:
                - sort: roll
                  when:
                    - {sort: is, fact: roll, among: [social]}
                    - {sort: asked, words: against the Yoritomo who cowed him}
                  rolled: -3
                - {sort: reminder, words: No Void against the Yoritomo who cowed him, at: roll}
              duration: {until: minutes, count: 60}

- id: mantis_yoritomo_courtier_school/5
  name: Strength in All Things
  rule: mantis_strength_in_all_things
  school: mantis_yoritomo_courtier_school
  rank: 5
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Intimidation]}], rolled: 5}
    - {sort: roll, when: [{sort: is, fact: roll, among: [fear]}], rolled: 5}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: roll, among: [focus, grapple, fear], negated: true}
        - {sort: is, fact: trait_sort, among: [physical], negated: true}
        - {sort: is, fact: skill, among: [Intimidation], negated: true}
        - {sort: asked, words: to resist Intimidation or Temptation}
      rolled: 5
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Etiquette]}
        - {sort: is, fact: roll, among: [contest, fear], negated: true}
        - {sort: asked, words: to resist Intimidation or Temptation}
      rolled: 5
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [willpower, awareness, honor]}
        - {sort: is, fact: roll, among: [skill, contest, fear], negated: true}
        - {sort: asked, words: to resist Intimidation or Temptation}
      rolled: 5

- id: mantis_tsuruchi_archer_school/1
  name: Always Be Ready
  rule: mantis_always_be_ready
  school: mantis_tsuruchi_archer_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
      rolled: 1
    - {sort: figure, figure: initiative, amount: 3}

- id: mantis_tsuruchi_archer_school/2
  name: The Arrow Knows the Way
  rule: mantis_the_arrow_knows_the_way
  school: mantis_tsuruchi_archer_school
  rank: 2
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: maneuver, among: [called]}]
      free_raises: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
      rolled: 2

- id: mantis_tsuruchi_archer_school/3
  name: The Wasp's Sting
  rule: mantis_the_wasps_sting
  school: mantis_tsuruchi_archer_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Kyujutsu]}]
      switch: simple_attacks

- id: mantis_tsuruchi_archer_school/4
  name: Flight of No-Mind
  rule: mantis_flight_of_nomind
  school: mantis_tsuruchi_archer_school
  rank: 4
  effects:
    - sort: switch
      when:
        - {sort: is, fact: weapon_skill, among: [Kyujutsu]}
        - {sort: is, fact: maneuver, among: [extra], negated: true}
        - {sort: asked, words: within his bow's usual range}
      prices: [{points: void}]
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
    - {sort: switch, when: [{sort: is, fact: special, among: [own]}], switch: no_wound_penalties}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: special, among: [own]}
        - {sort: is, fact: condition, among: [blinded]}
      rolled: 3
      kept: 3

- id: mantis_tsuruchi_archer_school/5
  name: Tsuruchi's Eye
  rule: mantis_tsuruchis_eye
  school: mantis_tsuruchi_archer_school
  rank: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: reach, among: [ranged]}]
      switch: special_attack
      choice: complex
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: is, fact: special, among: [own]}
      rolled: 4
      kept: 1

- id: mantis_kitsune_shugenja_school/1
  name: Essence of Chikushudo
  rule: mantis_essence_of_chikushudo
  school: mantis_kitsune_shugenja_school
  rank: 1
  effects:
    - sort: reminder
      words: Sense, Commune and Summon also reach animal spirits; Summon brings one
    - {sort: reminder, words: 'Some spells get a Free Raise: see the rulebook for which'}

- id: mantis_storm_riders/1
  name: Strength of Suitengu
  rule: mantis_strength_of_suitengu
  school: mantis_storm_riders
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: trait, among: [water]}]
      rolled: 1
    - sort: figure
      when: [{sort: is, fact: trait, among: [water]}]
      figure: mastery_limit
      amount: 1
    - sort: power
      when: [{sort: asked, words: within 10 feet for each Rank of his Water}]
      prices: [{points: void}]
      name: Lightning bolt
      whom: foe
      steps: [{sort: damage, rolled: Air, kept: Air}]
    - sort: power
      when: [{sort: asked, words: within 10 feet for each Rank of his Water}]
      prices: [{points: void}, {points: slot}]
      name: Lightning bolt, with 1 slot
      whom: foe
      steps: [{sort: damage, rolled: Air + 1, kept: Air}]

- id: mantis_storm_riders/2
  name: The Raging Ocean
  rule: mantis_the_raging_ocean
  school: mantis_storm_riders
  rank: 2
  effects:
    - {sort: figure, figure: school_rank, amount: 1}
    - {sort: figure, when: [{sort: is, fact: trait, among: [water]}], figure: slots, amount: 2}
    - sort: power
      when: [{sort: asked, words: within 10 feet for each Rank of his Water}]
      prices: [{points: void}, {points: slot, amount: 2}]
      name: Lightning bolt, with 2 slots
      whom: foe
      steps: [{sort: damage, rolled: Air + 2, kept: Air}]

- id: mantis_storm_riders/3
  name: Child of Osano-Wo
  rule: mantis_child_of_osanowo
  school: mantis_storm_riders
  rank: 3
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: trait, among: [water]}]
      rolled: 1
    - sort: figure
      when: [{sort: is, fact: trait, among: [water]}]
      figure: mastery_limit
      amount: 1
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects: [{sort: reminder, words: Thunder spells up to Mastery 3 cannot affect him}]
          duration: {until: rounds, count: 3}
    - sort: power
      when: [{sort: asked, words: within 10 feet for each Rank of his Water}]
      prices: [{points: void}, {points: slot, amount: 3}]
      name: Lightning bolt, with 3 slots
      whom: foe
      steps: [{sort: damage, rolled: Air + 3, kept: Air}]
