- id: crane_empress_guard_rank3/1
  name: To Defend Unto Death
  rule: crane_to_defend_unto_death_rank3
  school: crane_empress_guard_rank3
  rank: 3
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], total: half Honor Rank}
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [perception]}
        - {sort: is, fact: roll, among: [attack], negated: true}
      total: half Honor Rank
    - sort: power
      name: Defend the Imperial family
      action: free
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: armor_tn, amount: 10}]
          duration: {until: ended}

- id: crane_empress_guard_rank4/1
  name: To Defend Unto Death
  rule: crane_to_defend_unto_death_rank4
  school: crane_empress_guard_rank4
  rank: 4
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], total: half Honor Rank}
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [perception]}
        - {sort: is, fact: roll, among: [attack], negated: true}
      total: half Honor Rank
    - sort: power
      name: Defend the Imperial family
      action: free
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: armor_tn, amount: 10}]
          duration: {until: ended}

- id: crane_asahina_fetishist/1
  name: The World in the Palm of the Hand
  rule: crane_the_world_in_the_palm_of_the_hand
  school: crane_asahina_fetishist
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: making a token by an Artisan or Craft skill}]
      prices: [{points: void}]
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - sort: power
              name: Use the token
              action: free
              steps:
                - sort: bestow
                  effects:
                    - {sort: roll, when: [{sort: is, fact: skill_sort, among: [high]}], rolled: 2}
                  duration: {until: roll}
                - {sort: end}
          duration: {until: ended}
    - {sort: reminder, words: The blessing goes with the token; nobody uses two in a day}

- id: crane_kakita_bushi_school/1
  name: The Way of the Crane
  rule: crane_the_way_of_the_crane
  school: crane_kakita_bushi_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [initiative]}], total: twice Iaijutsu}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, focus]}
        - {sort: is, fact: stance, among: [center]}
      rolled: 1
      kept: 1
      total: School Rank
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, focus]}
        - {sort: is, fact: condition, among: [after_center]}
        - {sort: is, fact: stance, among: [center], negated: true}
      rolled: 1
      kept: 1
      total: School Rank

- id: crane_kakita_bushi_school/2
  name: Speed of Lightning
  rule: crane_speed_of_lightning
  school: crane_kakita_bushi_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: compare, left: target's Initiative, relation: <, right: Initiative}
      rolled: 2

- id: crane_kakita_bushi_school/3
  name: First and Last Strike
  rule: crane_first_and_last_strike
  school: crane_kakita_bushi_school
  rank: 3
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [focus]}]
      words: Leading by 3 strikes first; each further 3 is a Free Raise
      at: roll

- id: crane_kakita_bushi_school/4
  name: One Strike, Two Cuts
  rule: crane_one_strike_two_cuts
  school: crane_kakita_bushi_school
  rank: 4
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: crane_kakita_bushi_school/5
  name: Strike with No Thought
  rule: crane_strike_with_no_thought
  school: crane_kakita_bushi_school
  rank: 5
  effects:
    - {sort: reminder, words: 'Center leaves him one Simple Action, which may be a Move'}
    - sort: reminder
      words: Center's benefits come at once, not next Turn; he may stay indefinitely

- id: crane_asahina_shugenja_school/1
  name: The Soul's Grace
  rule: crane_the_souls_grace
  school: crane_asahina_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Defense]}]
      free_raises: 1
    - sort: power
      prices: [{points: void}]
      action: free
      whom: foe
      count: 20
      reach: 20
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [damage, spell_damage]}], kept: -1}
          duration: {until: rounds, count: School Rank}
    - {sort: reminder, words: 'Only damage dealt within 20 feet is lessened, whoever comes or goes'}

- id: crane_doji_courtier_school/1
  name: The Soul of Honor
  rule: crane_the_soul_of_honor
  school: crane_doji_courtier_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Courtier, Sincerity, Etiquette]}
        - {sort: compare, left: Honor Rank, relation: '>=', right: 6}
      free_raises: 1
    - sort: power
      when: [{sort: asked, words: after some minutes of talk}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails: [{sort: tell, words: 'He learns what favor or help they need, if any'}]

- id: crane_doji_courtier_school/2
  name: Speaking in Silence
  rule: crane_speaking_in_silence
  school: crane_doji_courtier_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: 'to a Crane who is a Doji Courtier, or has Courtier 5'}]
      roll: {trait: intelligence, skill: Courtier, tn: 15}
      steps:
        - {sort: tell, words: His gestures pass on a simple idea}
        - sort: tell
          when: [{sort: compare, left: Raises, relation: '>=', right: 1}]
          words: His Raises allow a subtler one, as the GM rules

- id: crane_doji_courtier_school/3
  name: The Perfect Gift
  rule: crane_the_perfect_gift
  school: crane_doji_courtier_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: at court or in a town}]
      roll: {trait: awareness, skill: Courtier, tn: 20}
      steps: [{sort: tell, words: 'He finds a fitting gift or favor, finer for any Raises'}]
    - {sort: reminder, words: 'Whoever accepts becomes a free Ally of Devotion 1, GM permitting'}

- id: crane_doji_courtier_school/4
  name: Voice of Honor
  rule: crane_voice_of_honor
  school: crane_doji_courtier_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: in a debate}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - sort: tell
              words: They admit their stand is dishonorable; keeping to it breaches etiquette

- id: crane_doji_courtier_school/5
  name: The Gift of the Lady
  rule: crane_the_gift_of_the_lady
  school: crane_doji_courtier_school
  rank: 5
  effects:
    - sort: power
      when: [{sort: asked, words: after some minutes of talk}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - {sort: tell, words: 'They will follow his advice, short of betraying their loyalties'}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: skill, among: [Courtier]}
        - {sort: asked, words: swaying an Ally with this Technique}
      rolled: 5

- id: crane_daidoji_iron_warriors/1
  name: The Force of Honor
  rule: crane_the_force_of_honor
  school: crane_daidoji_iron_warriors
  rank: 1
  effects:
    - {sort: figure, figure: level_wounds, amount: 'max(Honor Rank - 4, 1)'}
    - sort: roll
      when: [{sort: is, fact: roll, among: [attack]}, {sort: is, fact: stance, among: [attack]}]
      rolled: 1

- id: crane_daidoji_iron_warriors/2
  name: The Shield of Faith
  rule: crane_the_shield_of_faith
  school: crane_daidoji_iron_warriors
  rank: 2
  effects:
    - {sort: figure, figure: guard, amount: 5}
    - sort: figure
      when: [{sort: is, fact: condition, among: [guarding]}]
      figure: armor_tn
      amount: 5
    - {sort: reminder, words: His Guard holds for one Round longer}

- id: crane_daidoji_iron_warriors/3
  name: Strike Beneath the Veil
  rule: crane_strike_beneath_the_veil
  school: crane_daidoji_iron_warriors
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: stance, among: [attack]}, {sort: is, fact: reach, among: [melee]}]
      switch: simple_attacks

- id: crane_daidoji_iron_warriors/4
  name: Vigilance of Mind
  rule: crane_vigilance_of_mind
  school: crane_daidoji_iron_warriors
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: if a foe attacked him or his ward this Round}]
      prices: [{points: void}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack, damage]}
                - {sort: asked, words: against the foe he marked}
              rolled: 2
              kept: 1
          duration: {until: rounds, count: 1}

- id: crane_daidoji_iron_warriors/5
  name: To Tread on the Sword
  rule: crane_to_tread_on_the_sword
  school: crane_daidoji_iron_warriors
  rank: 5
  effects:
    - {sort: reminder, words: Two Void Points draw an action aimed at his ward onto himself}
    - {sort: reminder, words: 'He gets a free Move toward the ward, and must reach him'}

- id: crane_kenshinzen/1
  name: Drawing the Void
  rule: crane_drawing_the_void
  school: crane_kenshinzen
  rank: 1
  effects:
    - sort: figure
      when: [{sort: is, fact: stance, among: [center]}]
      figure: armor_tn
      amount: 10

- id: crane_kenshinzen/2
  name: Kakita's Strength
  rule: crane_kakitas_strength
  school: crane_kenshinzen
  rank: 2
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [assessment, focus]}], explodes_on: 9}

- id: crane_kenshinzen/3
  name: A Single Moment
  rule: crane_a_single_moment
  school: crane_kenshinzen
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: with his only attack this Turn}]
      trigger: hits
      action: free
      whom: foe
      steps: [{sort: bestow, condition: stunned, duration: {until: ended}}]
    - sort: reminder
      words: This Stun lasts exactly until the Kenshinzen's next Turn begins
      at: hits
