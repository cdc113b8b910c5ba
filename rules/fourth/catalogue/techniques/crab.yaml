- id: crab_berserker/1
  name: Berserker's Rage
  rule: crab_berserkers_rage
  school: crab_berserker
  rank: 2
  effects:
    - sort: power
      limit: {per: scene}
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: bars_stance, choice: center}
            - {sort: switch, switch: bars_stance, choice: defense}
            - {sort: switch, switch: bars_stance, choice: full_defense}
            - {sort: switch, switch: no_wound_penalties}
            - sort: roll
              when: [{sort: is, fact: roll, among: [attack, damage]}]
              rolled: 2
              kept: 1
            - sort: power
              prices: [{points: void}]
              name: End the rage
              trigger: round_ends
              action: free
              steps: [{sort: end}]
            - sort: reminder
              when:
                - {sort: is, fact: roll, among: [skill]}
                - {sort: is, fact: skill_sort, among: [bugei], negated: true}
              words: Raging, he may use only Bugei skills
              at: roll
            - sort: reminder
              words: Fights on though Out or slain; twice lethal Wounds end the rage
              at: is_hit
            - {sort: reminder, words: 'Once slain, no healing works without Force of Will first'}
          duration: {until: rounds, count: twice Earth}

- id: crab_oni_slayer/1
  name: Bound by the World
  rule: crab_bound_by_the_world
  school: crab_oni_slayer
  rank: 3
  effects:
    - {sort: power, prices: [{points: slot-earth}]}
    - {sort: reminder, words: 'Circle: an hour, a casting roll, 5 square feet per School Rank'}
    - {sort: reminder, words: An oni inside leaves only by Willpower against that casting total}
    - {sort: reminder, words: An active circle withholds one Earth slot daily; Kuni may pool Ranks}

- id: crab_hida_bushi_school/1
  name: The Way of the Crab
  rule: crab_the_way_of_the_crab
  school: crab_hida_bushi_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: trait, among: [agility, reflexes]}
        - {sort: is, fact: skill, among: [Stealth], negated: true}
        - {sort: is, fact: armor, among: [Heavy armor]}
      tn: -5
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: trait, among: [agility, reflexes]}
        - {sort: is, fact: skill, among: [Stealth], negated: true}
        - {sort: is, fact: armor, among: [Riding armor]}
        - {sort: is, fact: condition, among: [mounted], negated: true}
      tn: -5
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: is, fact: weapon_skill, among: [Heavy Weapons]}
      rolled: 1

- id: crab_hida_bushi_school/2
  name: The Mountain Does Not Move
  rule: crab_the_mountain_does_not_move
  school: crab_hida_bushi_school
  rank: 2
  effects:
    - {sort: figure, figure: reduction, amount: Earth}

- id: crab_hida_bushi_school/3
  name: Two Pincers, One Mind
  rule: crab_two_pincers_one_mind
  school: crab_hida_bushi_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Heavy Weapons]}]
      switch: simple_attacks
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: crab_hida_bushi_school/4
  name: Devastating Blow
  rule: crab_devastating_blow
  school: crab_hida_bushi_school
  rank: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Heavy Weapons]}]
      limit: {per: scene}
      switch: special_attack
      choice: usual
    - {sort: figure, when: [{sort: is, fact: special, among: [own]}], figure: piercing, amount: 4}
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      trigger: hits
      action: free
      whom: foe
      steps:
        - sort: bestow
          condition: dazed
          effects: [{sort: figure, figure: recovery_tn, amount: Damage Roll}]
          duration: {until: ended}

- id: crab_hida_bushi_school/5
  name: The Mountain Does Not Fall
  rule: crab_the_mountain_does_not_fall
  school: crab_hida_bushi_school
  rank: 5
  effects:
    - sort: power
      prices: [{points: void}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: no_wound_penalties}
            - {sort: switch, switch: immune, choice: dazed}
            - {sort: switch, switch: immune, choice: fatigued}
            - {sort: switch, switch: immune, choice: stunned}
          duration: {until: rounds, count: 1}
    - sort: reminder
      when: [{sort: is, fact: wound_level, among: [Down, Out]}]
      words: 'Even Down or Out, Void buys one Turn as if Healthy'
      at: round_ends

- id: crab_kuni_shugenja_school/1
  name: Gaze Into Shadow
  rule: crab_gaze_into_shadow
  school: crab_kuni_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: on a creature that is not human}
      rolled: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Jade]}]
      free_raises: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell_damage]}
        - {sort: is, fact: tainted, among: [tainted], of_target: true}
      rolled: 1
      kept: 1

- id: crab_yasuki_courtier_school/1
  name: The Way of the Carp
  rule: crab_the_way_of_the_carp
  school: crab_yasuki_courtier_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Commerce]}], free_raises: 1}
    - sort: power
      when: [{sort: asked, words: while they talk}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: perception, skill: Commerce}
          if_he_fails: [{sort: tell, words: He learns of goods or a service that they crave}]
    - sort: award
      when: [{sort: asked, words: for using Commerce}]
      scale: honor
      amount: -Pips
      of: losses
    - sort: award
      when: [{sort: asked, words: for using Commerce}]
      scale: glory
      amount: -Pips
      of: losses

- id: crab_yasuki_courtier_school/2
  name: Do as We Say
  rule: crab_do_as_we_say
  school: crab_yasuki_courtier_school
  rank: 2
  effects:
    - sort: reroll
      when: [{sort: is, fact: skill, among: [Sincerity, Intimidation]}]
      limit: {times: School Rank}
      keeps: second
      needs_a_failure: true

- id: crab_yasuki_courtier_school/3
  name: Treasures of the Carp
  rule: crab_treasures_of_the_carp
  school: crab_yasuki_courtier_school
  rank: 3
  effects:
    - sort: power
      roll: {trait: awareness, skill: Commerce, tn: 20}
      steps:
        - {sort: tell, words: 'He finds a scarce item for someone else, if the GM allows'}
        - sort: tell
          when: [{sort: compare, left: Raises, relation: '>=', right: 1}]
          words: His Raises make it finer or rarer

- id: crab_yasuki_courtier_school/4
  name: Wiles of the Carp
  rule: crab_wiles_of_the_carp
  school: crab_yasuki_courtier_school
  rank: 4
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [social]}, {sort: asked, words: to deceive him}]
      tn: 5 * School Rank
      on_others: true

- id: crab_yasuki_courtier_school/5
  name: What Is Yours Is Mine
  rule: crab_what_is_yours_is_mine
  school: crab_yasuki_courtier_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: against one whose material need he met within 24 hours}
      rolled: 5

- id: crab_hiruma_bushi_school/1
  name: Torch's Flame Flickers
  rule: crab_torchs_flame_flickers
  school: crab_hiruma_bushi_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: stance, among: [attack]}]
      rolled: 1
    - {sort: reminder, words: 'Rations and jade go twice as far, for Hunting Rank people'}

- id: crab_hiruma_bushi_school/2
  name: Wolf's Little Lesson
  rule: crab_wolfs_little_lesson
  school: crab_hiruma_bushi_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: is, fact: stance, among: [attack]}, {sort: is, fact: reach, among: [melee]}]
      trigger: hits
      action: free
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: armor_tn, amount: 5 * Degree}]
          stacks: School Rank

- id: crab_hiruma_bushi_school/3
  name: Hummingbird Wings
  rule: crab_hummingbird_wings
  school: crab_hiruma_bushi_school
  rank: 3
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: asked, words: if he dodges}]
      tn: twice School Rank
      on_others: true
    - {sort: reminder, words: He may dodge only one attack each Round}

- id: crab_hiruma_bushi_school/4
  name: Shark Smells Blood
  rule: crab_shark_smells_blood
  school: crab_hiruma_bushi_school
  rank: 4
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: crab_hiruma_bushi_school/5
  name: Daylight Wastes No Movement
  rule: crab_daylight_wastes_no_movement
  school: crab_hiruma_bushi_school
  rank: 5
  effects:
    - sort: reminder
      words: Overkill Wounds add to this fight's next hit; never twice running
      at: kills

- id: crab_toritaka_bushi_school/1
  name: The Falcon's Eyes
  rule: crab_the_falcons_eyes
  school: crab_toritaka_bushi_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: trait, among: [perception]}], rolled: 1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [damage]}
        - {sort: asked, words: against a creature of another Spirit Realm}
      rolled: 1

- id: crab_toritaka_bushi_school/2
  name: The Falcon Takes Flight
  rule: crab_the_falcon_takes_flight
  school: crab_toritaka_bushi_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: for a creature of another Spirit Realm}]
      roll: {trait: perception, tn: 5 * target's Air}
      whom: anyone
      steps: [{sort: tell, words: He senses that it is there}]

- id: crab_toritaka_bushi_school/3
  name: The Falcon's Wings
  rule: crab_the_falcons_wings
  school: crab_toritaka_bushi_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Spears]}]
      switch: simple_attacks
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: crab_toritaka_bushi_school/4
  name: Vigilant and Strong
  rule: crab_vigilant_and_strong
  school: crab_toritaka_bushi_school
  rank: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: immune, choice: blinded}
            - {sort: story, words: He sees as well in darkness as by day}
          duration: {until: rounds, count: 3}

- id: crab_toritaka_bushi_school/5
  name: Claws of the Falcon
  rule: crab_claws_of_the_falcon
  school: crab_toritaka_bushi_school
  rank: 5
  effects:
    - {sort: figure, figure: piercing, amount: 5}
    - sort: power
      when: [{sort: asked, words: against a creature of another Spirit Realm}]
      prices: [{points: void}]
      action: free
      whom: foe
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: reduction, amount: -10}]
          duration: {until: rounds, count: 1}

- id: crab_ob_hiruma_scout_school/1
  name: Dance the Razor's Edge
  rule: crab_dance_the_razors_edge
  school: crab_ob_hiruma_scout_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [initiative]}
        - {sort: asked, words: when not taken unawares}
      total: Stealth
    - sort: roll
      when: [{sort: is, fact: skill, among: [Stealth]}, {sort: asked, words: in the Shadowlands}]
      rolled: 1
    - {sort: reminder, words: 'Rations and jade go twice as far, for Hunting Rank people'}
    - {sort: reminder, words: 'In the Shadowlands, knows the Empire''s bearing and rough distance'}

- id: crab_ob_hiruma_scout_school/2
  name: Run Like the Wind
  rule: crab_run_like_the_wind
  school: crab_ob_hiruma_scout_school
  rank: 2
  effects:
    - {sort: reminder, words: Full Defense still allows him Free and Simple Moves}
    - {sort: reminder, words: Can run hard for Stamina + School Rank hours}
    - {sort: reminder, words: 'Afterwards Exhausted, until he rests for an hour'}

- id: crab_ob_hiruma_scout_school/3
  name: Veil of the Spirits
  rule: crab_veil_of_the_spirits
  school: crab_ob_hiruma_scout_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: 'keeping still, with something to hide him'}]
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: skill, among: [Stealth]}
                - {sort: asked, words: if he has not moved or made a sound since}
              kept: School Rank
          duration: {until: ended}

- id: crab_ob_hiruma_scout_school/4
  name: Harness the Wind
  rule: crab_harness_the_wind
  school: crab_ob_hiruma_scout_school
  rank: 4
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}
    - sort: switch
      when: [{sort: is, fact: weapon_skill, among: [Knives, Kyujutsu]}]
      switch: simple_attacks
    - sort: power
      when:
        - sort: asked
          words: attacking only Shadowlands creatures or known Tainted nonhumans this Round
      name: Fight a Tainted nonhuman
      action: free
      steps:
        - sort: bestow
          effects: [{sort: switch, switch: simple_attacks}]
          duration: {until: round}

- id: crab_ob_hiruma_scout_school/5
  name: Strike of the Stalker
  rule: crab_strike_of_the_stalker
  school: crab_ob_hiruma_scout_school
  rank: 5
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: asked, words: against a foe caught unawares}
      switch: no_raise_limit
    - sort: figure
      when: [{sort: asked, words: against a foe caught unawares}]
      figure: piercing
      amount: 10

- id: crab_defender_of_the_wall/1
  name: The Flames of Purity
  rule: crab_the_flames_of_purity
  school: crab_defender_of_the_wall
  rank: 1
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: is, fact: tainted, among: [tainted], of_target: true}
      switch: no_explosions
      on_others: true
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: is, fact: tainted, among: [tainted], of_target: true, negated: true}
        - {sort: asked, words: by a Shadowlands creature with no Taint on its sheet}
      switch: no_explosions
      on_others: true

- id: crab_defender_of_the_wall/2
  name: Hida's Strength
  rule: crab_hidas_strength
  school: crab_defender_of_the_wall
  rank: 2
  effects:
    - {sort: figure, figure: reduction, amount: 8}

- id: crab_defender_of_the_wall/3
  name: The Crab Are the Wall
  rule: crab_the_crab_are_the_wall
  school: crab_defender_of_the_wall
  rank: 3
  effects:
    - sort: power
      when:
        - sort: is
          fact: condition
          among: [afraid, blinded, dazed, entangled, fasting, fatigued, prone, stunned]
      limit: {per: round}
      action: free
      steps:
        - {sort: end, when: [{sort: asked, words: if he picks Afraid}], condition: afraid}
        - {sort: end, when: [{sort: asked, words: if he picks Blinded}], condition: blinded}
        - {sort: end, when: [{sort: asked, words: if he picks Dazed}], condition: dazed}
        - {sort: end, when: [{sort: asked, words: if he picks Entangled}], condition: entangled}
        - {sort: end, when: [{sort: asked, words: if he picks Fasting}], condition: fasting}
        - {sort: end, when: [{sort: asked, words: if he picks Fatigued}], condition: fatigued}
        - {sort: end, when: [{sort: asked, words: if he picks Prone}], condition: prone}
        - {sort: end, when: [{sort: asked, words: if he picks Stunned}], condition: stunned}
    - sort: reminder
      words: One condition a Round, at any moment, even when Stunned or Entangled
