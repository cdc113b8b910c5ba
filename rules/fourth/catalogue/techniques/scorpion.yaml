- id: scorpion_bitter_lies_swordsman/1
  name: The Dark Sword of Bitter Lies
  rule: scorpion_dark_sword_bitter_lies
  school: scorpion_bitter_lies_swordsman
  rank: 3
  effects:
    - {sort: reroll, prices: [{points: void}]}

- id: scorpion_shadow_hunter/1
  name: Scourge in Shadow
  rule: scorpion_scourge_in_shadow
  school: scorpion_shadow_hunter
  rank: 3
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: for a damaging spell on someone unaware of him}
      rolled: 2
    - sort: roll
      when: [{sort: is, fact: skill, among: [Knives, Stealth]}]
      prices: [{points: slot}]
      rolled: 1
      kept: 1

- id: scorpion_bayushi_bushi_school/1
  name: The Way of the Scorpion
  rule: scorpion_the_way_of_the_scorpion
  school: scorpion_bayushi_bushi_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [initiative]}], rolled: 1, kept: 1}
    - sort: figure
      when: [{sort: compare, left: target's Initiative, relation: <, right: Initiative}]
      figure: armor_tn
      amount: 5

- id: scorpion_bayushi_bushi_school/2
  name: Pincers and Tail
  rule: scorpion_pincers_and_tail
  school: scorpion_bayushi_bushi_school
  rank: 2
  effects:
    - {sort: switch, switch: maneuver_cost, choice: feint, amount: 1}

- id: scorpion_bayushi_bushi_school/3
  name: Strike at the Tail
  rule: scorpion_strike_at_the_tail
  school: scorpion_bayushi_bushi_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: against the one foe he picked as this Turn began}]
      trigger: hits
      whom: foe
      reach: 30
      steps:
        - sort: bestow
          condition: fatigued
          effects:
            - sort: power
              trigger: round_ends
              steps: [{sort: resist, roll: {trait: earth, tn: 25}, if_he_resists: [{sort: end}]}]
          duration: {until: rounds, count: 2}

- id: scorpion_bayushi_bushi_school/4
  name: Strike from Above, Strike from Below
  rule: scorpion_strike_from_above_strike_from_below
  school: scorpion_bayushi_bushi_school
  rank: 4
  effects:
    - {sort: switch, when: [{sort: is, fact: reach, among: [melee]}], switch: simple_attacks}

- id: scorpion_bayushi_bushi_school/5
  name: The Pincers Hold, The Tail Strikes
  rule: scorpion_the_pincers_hold_the_tail_strikes
  school: scorpion_bayushi_bushi_school
  rank: 5
  effects:
    - sort: switch
      when:
        - {sort: is, fact: weapon_tag, among: [melee]}
        - {sort: is, fact: weapon, among: [Bare Hands], negated: true}
      prices: [{points: void}]
      limit: {per: scene}
      switch: special_attack
      choice: complex
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      trigger: hits
      action: free
      whom: foe
      steps:
        - sort: bestow
          condition: stunned
          effects: [{sort: figure, figure: recovery_tn, amount: Damage}]
          duration: {until: ended}

- id: scorpion_soshi_shugenja_school/1
  name: The Kami's Whisper
  rule: scorpion_the_kamis_whisper
  school: scorpion_soshi_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Illusion]}]
      free_raises: 1
    - sort: power
      when: [{sort: asked, words: if it cannot deal damage}]
      prices: [{points: slot-air}]
      name: Hide a spell of Air
      action: free
      steps: [{sort: tell, words: Nobody sees any sign of that casting}]
    - sort: power
      when: [{sort: asked, words: if it cannot deal damage}]
      prices: [{points: slot-earth}]
      name: Hide a spell of Earth
      action: free
      steps: [{sort: tell, words: Nobody sees any sign of that casting}]
    - sort: power
      when: [{sort: asked, words: if it cannot deal damage}]
      prices: [{points: slot-fire}]
      name: Hide a spell of Fire
      action: free
      steps: [{sort: tell, words: Nobody sees any sign of that casting}]
    - sort: power
      when: [{sort: asked, words: if it cannot deal damage}]
      prices: [{points: slot-water}]
      name: Hide a spell of Water
      action: free
      steps: [{sort: tell, words: Nobody sees any sign of that casting}]
    - sort: power
      when: [{sort: asked, words: if it cannot deal damage}]
      prices: [{points: slot-void}]
      name: Hide a spell of Void
      action: free
      steps: [{sort: tell, words: Nobody sees any sign of that casting}]

- id: scorpion_bayushi_courtier_school/1
  name: Weakness Is My Strength
  rule: scorpion_weakness_is_my_strength
  school: scorpion_bayushi_courtier_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Courtier]}
        - {sort: asked, words: when spreading gossip}
      free_raises: 1
    - sort: reminder
      when: [{sort: is, fact: roll, among: [social]}, {sort: is, fact: roll, among: [contest]}]
      words: Free Raise per 3 points of rival's Mental/Social disadvantages, five at most
      at: roll
    - sort: reminder
      when: [{sort: is, fact: skill, among: [Courtier]}]
      words: Hiding that gossip came from him takes no Raise
      at: roll

- id: scorpion_bayushi_courtier_school/2
  name: Shallow Waters
  rule: scorpion_shallow_waters
  school: scorpion_bayushi_courtier_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: after some minutes of talk}]
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Investigation}
          if_he_fails:
            - sort: tell
              words: He learns their lowest mental Trait and trained Social skill, with Ranks
    - sort: power
      when: [{sort: asked, words: just after winning that contest}]
      prices: [{points: void}]
      name: Learn more
      action: free
      whom: anyone
      steps: [{sort: tell, words: He learns the second lowest of each}]

- id: scorpion_bayushi_courtier_school/3
  name: Secrets Are Birthmarks
  rule: scorpion_secrets_are_birthmarks
  school: scorpion_bayushi_courtier_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: after some minutes of talk}]
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - sort: tell
              words: He learns a Mental or Social disadvantage; lacking any, such an advantage
    - sort: reminder
      words: A disadvantage so found gives free 2-point Blackmail, if the GM agrees

- id: scorpion_bayushi_courtier_school/4
  name: Scrutiny's Sweet Sting
  rule: scorpion_scrutinys_sweet_sting
  school: scorpion_bayushi_courtier_school
  rank: 4
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: if the Bayushi holds Blackmail over the roller}
      switch: no_explosions
      on_others: true
    - sort: reminder
      when: [{sort: is, fact: roll, among: [social]}, {sort: is, fact: roll, among: [contest]}]
      words: For a Void Point, pick which mental Trait the rival rolls
      at: roll

- id: scorpion_bayushi_courtier_school/5
  name: No More Masks
  rule: scorpion_no_more_masks
  school: scorpion_bayushi_courtier_school
  rank: 5
  effects:
    - sort: power
      limit: {times: School Rank}
      whom: anyone
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - sort: bestow
              effects:
                - sort: reminder
                  words: Has Bad Reputation, Obligation or Sworn Enemy, as the Bayushi picks
              duration: {until: minutes, count: 30 * 24 * 60}
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Courtier]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: 'for No More Masks, against someone he Blackmails'}
      rolled: 5
    - sort: reminder
      words: Winning inflicts a month's Bad Reputation, Obligation or Sworn Enemy
    - {sort: reminder, words: Not on the same person while that lasts}

- id: scorpion_shosuro_infiltrator_school/1
  name: The Path of Shadows
  rule: scorpion_the_path_of_shadows
  school: scorpion_shosuro_infiltrator_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: skill, among: [Stealth]}], rolled: 2}
    - sort: award
      when: [{sort: asked, words: 'for a Low Skill or ninja weapon, used for the Scorpion'}]
      scale: honor
      amount: -Pips
      of: losses

- id: scorpion_shosuro_infiltrator_school/2
  name: Strike from Darkness
  rule: scorpion_strike_from_darkness
  school: scorpion_shosuro_infiltrator_school
  rank: 2
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: asked, words: against a foe unaware of him}
      switch: no_raise_limit
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: asked, words: against a foe unaware of him}
        - sort: is
          fact: condition
          among: [blinded, dazed, entangled, fasting, fatigued, grappled, prone, stunned]
          of_target: true
          negated: true
      rolled: School Rank
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - sort: is
          fact: condition
          among: [blinded, dazed, entangled, fasting, fatigued, grappled, prone, stunned]
          of_target: true
      rolled: half School Rank
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: asked, words: against a foe unaware of him}
        - sort: is
          fact: condition
          among: [blinded, dazed, entangled, fasting, fatigued, grappled, prone, stunned]
          of_target: true
      rolled: down(School Rank / 2)

- id: scorpion_shosuro_infiltrator_school/3
  name: Steel Within Silk
  rule: scorpion_steel_within_silk
  school: scorpion_shosuro_infiltrator_school
  rank: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: reach, among: [melee]}, {sort: is, fact: weapon_tag, among: [ninja]}]
      switch: simple_attacks
    - sort: switch
      when: [{sort: is, fact: weapon, among: [Shuriken, Tsubute]}]
      switch: simple_attacks
    - sort: switch
      when:
        - {sort: is, fact: reach, among: [melee]}
        - {sort: asked, words: against a foe unaware of him}
      switch: simple_attacks

- id: scorpion_shosuro_infiltrator_school/4
  name: Whisper of Steel
  rule: scorpion_whisper_of_steel
  school: scorpion_shosuro_infiltrator_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: 'after his only attack this Round, where he can hide'}]
      action: free
      whom: everyone
      steps:
        - sort: resist
          roll: {trait: perception, skill: Investigation}
          against: {trait: agility, skill: Stealth}
          if_he_fails: [{sort: tell, words: They do not find him}]
          if_he_resists: [{sort: tell, words: They spot him}]

- id: scorpion_shosuro_infiltrator_school/5
  name: The Final Silence
  rule: scorpion_the_final_silence
  school: scorpion_shosuro_infiltrator_school
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}]
      words: After rolling, each Void Point turns two dice into unexploding 10s
      at: roll
