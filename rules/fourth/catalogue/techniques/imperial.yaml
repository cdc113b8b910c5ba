- id: amethyst_champion_path/1
  name: The Emperor's Voice
  rule: the_emperors_voice
  school: amethyst_champion_path
  rank: 0
  effects:
    - {sort: power, prices: [{points: void}], action: free}
    - {sort: reminder, words: Borrows for now a courtier Technique tried on him this past week}

- id: emerald_champion_path/1
  name: The Emperor's Hand
  rule: the_emperors_hand
  school: emerald_champion_path
  rank: 0
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [skill]}
        - {sort: is, fact: skill_sort, among: [high, bugei]}
      rolled: 1
      kept: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [skill]}, {sort: asked, words: with a School Skill}]
      rolled: 1
    - {sort: reminder, words: 'Has extra daily Void Points, as many as his best Ring'}
    - {sort: reminder, words: 'Only for allies in sight: grants them freely, once a Round'}

- id: jade_champion_path/1
  name: The Emperor's Will
  rule: the_emperors_will
  school: jade_champion_path
  rank: 0
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [spell]}], free_raises: 1}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: facing a user of forbidden magic or corrupt powers}
      free_raises: 1

- id: ruby_champion_path/1
  name: Master of the Dojo
  rule: master_of_the_dojo
  school: ruby_champion_path
  rank: 0
  effects:
    - sort: power
      when: [{sort: asked, words: fighting beside those he commands}]
      prices: [{points: void}]
      whom: ally
    - {sort: reminder, words: An ally in sight borrows one Technique until the Champion next acts}

- id: topaz_champion_path/1
  name: Soul of Promise
  rule: soul_of_promise
  school: topaz_champion_path
  rank: 0
  effects:
    - {sort: reminder, words: Also learns the Technique that this Path displaces}
    - {sort: reminder, words: 'Extra daily Void Points, as many as his best Ring'}
    - {sort: reminder, words: The extra Void goes only on rolls of School Skills}

- id: emerald_magistrate_path/1
  name: Honor Is My Shield
  rule: honor_is_my_shield
  school: emerald_magistrate_path
  rank: 0
  effects:
    - {sort: figure, figure: reduction, amount: half Honor Rank}

- id: jade_magistrate_path/1
  name: Scent of the Kami
  rule: scent_of_the_kami
  school: jade_magistrate_path
  rank: 0
  effects:
    - sort: power
      roll: {trait: perception, skill: Spellcraft, tn: 10}
      steps:
        - sort: tell
          words: He identifies spells cast here within two days, up to Mastery {amount}
          amount: 1 + Raises + down(Excess / 5)

- id: imperial_legionnaire_path/1
  name: Strength of the Empire
  rule: strength_of_the_empire
  school: imperial_legionnaire_path
  rank: 0
  effects:
    - sort: power
      when: [{sort: asked, words: in a fight}]
      action: free
      asks: allied legionnaires and magistrates within 25 feet
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: spending, among: [void]}], total: Answer}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage, initiative]}
                - {sort: is, fact: spending, among: [void]}
              total: Answer
          duration: {until: roll}

- id: jade_legionnaire_path/1
  name: Purity in Purpose & Deed
  rule: purity_in_purpose_and_deed
  school: jade_legionnaire_path
  rank: 0
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack, damage]}
        - {sort: compare, left: Honor Rank, relation: '>', right: target's Honor Rank}
      total: Honor Rank - target's Honor Rank

- id: imperial_seppun_guardsman_school/1
  name: Never in Darkness
  rule: imperial_never_in_darkness
  school: imperial_seppun_guardsman_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [contest]}
        - {sort: is, fact: roll, among: [focus, grapple, fear], negated: true}
        - {sort: is, fact: trait_sort, among: [physical], negated: true}
        - {sort: asked, words: to resist being talked out of his duty}
      rolled: School Rank
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Etiquette]}
        - {sort: is, fact: roll, among: [contest, fear], negated: true}
        - {sort: asked, words: to resist being talked out of his duty}
      rolled: School Rank
    - sort: roll
      when:
        - {sort: is, fact: trait, among: [willpower, awareness, honor]}
        - {sort: is, fact: roll, among: [skill, contest, fear], negated: true}
        - {sort: asked, words: to resist being talked out of his duty}
      rolled: School Rank
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Investigation]}
        - {sort: asked, words: to spot an ambush or a sneak attack}
      rolled: 1
      kept: 1

- id: imperial_seppun_guardsman_school/2
  name: The Clouds Part
  rule: imperial_the_clouds_part
  school: imperial_seppun_guardsman_school
  rank: 2
  effects:
    - sort: power
      prices: [{points: void}]
      trigger: turn_starts
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [attack, damage]}]
              total: Honor Rank
          duration: {until: turn}

- id: imperial_seppun_guardsman_school/3
  name: Sun's Light Reveals
  rule: imperial_suns_light_reveals
  school: imperial_seppun_guardsman_school
  rank: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      roll: {trait: perception, skill: Investigation, tn: 25}
      steps: [{sort: tell, words: 'He sees through every disguise and illusion present, for good'}]
    - sort: power
      when: [{sort: asked, words: 'near the Emperor, his close kin or a high Imperial officer'}]
      name: Sun's Light Reveals, with no Void
      action: free
      roll: {trait: perception, skill: Investigation, tn: 25}
      steps: [{sort: tell, words: 'He sees through every disguise and illusion present, for good'}]

- id: imperial_seppun_guardsman_school/4
  name: Speed of Heaven
  rule: imperial_speed_of_heaven
  school: imperial_seppun_guardsman_school
  rank: 4
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: imperial_seppun_guardsman_school/5
  name: Heaven Never Falls
  rule: imperial_heaven_never_falls
  school: imperial_seppun_guardsman_school
  rank: 5
  effects:
    - sort: reminder
      words: For Void, takes blow or spell for his ward within 20 feet
      at: ally_is_hit
    - sort: reminder
      words: Then, unless Down or Out, gets a Simple Action, even an attack
      at: ally_is_hit
    - {sort: reminder, words: Only being Grappled or Out stops him shielding his ward}

- id: imperial_seppun_shugenja_school/1
  name: In Defense of the Throne
  rule: imperial_in_defense_of_the_throne
  school: imperial_seppun_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - sort: asked
          words: honorably protecting the Emperor, his goods or name, or other Imperials
      free_raises: 1
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [spell]}
        - {sort: asked, words: with a secret Imperial spell}
      free_raises: 1

- id: imperial_otomo_courtier_school/1
  name: The Voice of Heaven
  rule: imperial_the_voice_of_heaven
  school: imperial_otomo_courtier_school
  rank: 1
  effects:
    - sort: power
      when: [{sort: asked, words: when talking with a clan's member}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - {sort: tell, words: 'They fall out with someone of another faction, whom he picks'}
    - sort: award
      when: [{sort: asked, words: for using Intimidation (Control)}]
      scale: honor
      amount: -Pips
      of: losses

- id: imperial_otomo_courtier_school/2
  name: Destiny Has No Secrets
  rule: imperial_destiny_has_no_secrets
  school: imperial_otomo_courtier_school
  rank: 2
  effects:
    - sort: power
      when: [{sort: asked, words: when he can reach his informants}]
      prices: [{points: void}]
      roll: {trait: awareness, skill: Courtier, tn: 25}
      steps: [{sort: tell, words: The GM tells him one vital fact}]

- id: imperial_otomo_courtier_school/3
  name: My Master's Voice
  rule: imperial_my_masters_voice
  school: imperial_otomo_courtier_school
  rank: 3
  effects:
    - sort: power
      when:
        - {sort: compare, left: target's Honor Rank, relation: '>=', right: 1}
        - {sort: asked, words: on a samurai loyal to the Emperor}
      whom: another
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: willpower, skill: Intimidation}
    - sort: reminder
      words: Next Turn, the loser cannot move, attack or cast against Otomo's side
    - {sort: reminder, words: A target sure of his own honor resists with a Free Raise}

- id: imperial_otomo_courtier_school/4
  name: The Emperor's Protection
  rule: imperial_the_emperors_protection
  school: imperial_otomo_courtier_school
  rank: 4
  effects:
    - sort: power
      when: [{sort: asked, words: in a dispute}]
      prices: [{points: void}]
      whom: another
      steps:
        - sort: resist
          roll: {trait: awareness, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - sort: bestow
              effects:
                - sort: power
                  name: Concede the point
                  action: free
                  steps: [{sort: tell, words: They agree with the Otomo}, {sort: end}]
                - sort: power
                  name: Refuse to concede
                  action: free
                  steps: [{sort: gain, points: honor, amount: -5}, {sort: end}]
              duration: {until: ended}

- id: imperial_otomo_courtier_school/5
  name: The Virtues of Command
  rule: imperial_the_virtues_of_command
  school: imperial_otomo_courtier_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: against one who respects the throne}
      rolled: 5

- id: imperial_miya_herald_school/1
  name: Voice of the Emperor
  rule: imperial_voice_of_the_emperor
  school: imperial_miya_herald_school
  rank: 1
  effects:
    - sort: power
      when: [{sort: asked, words: within the Empire}]
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects: [{sort: story, words: 'In this province he is never lost, and knows its resources'}]
          duration: {until: sleep}
    - sort: power
      when: [{sort: asked, words: when someone loyal to the Emperor knowingly attacks him}]
      name: Shame his attacker
      action: free
      whom: another
      steps: [{sort: gain, points: honor, amount: -2 * School Rank}]

- id: imperial_miya_herald_school/2
  name: Eyes of the Emperor
  rule: imperial_eyes_of_the_emperor
  school: imperial_miya_herald_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Etiquette]}
        - {sort: asked, words: 'with Courtesy, to resist being swayed'}
      total: Honor Rank

- id: imperial_miya_herald_school/3
  name: Hand of the Emperor
  rule: imperial_hand_of_the_emperor
  school: imperial_miya_herald_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: while he stays out of the fighting}]
      prices: [{points: void}]
      trigger: scene_starts
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Loyal Rokugani may restrain but not hurt him, unless he fights
              at: is_hit
          duration: {until: round}
    - sort: power
      when: [{sort: asked, words: while he stays out of the fighting}]
      prices: [{points: void}]
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Loyal Rokugani may restrain but not hurt him, unless he fights
              at: is_hit
          duration: {until: round}

- id: imperial_miya_herald_school/4
  name: Blessings of the Emperor
  rule: imperial_blessings_of_the_emperor
  school: imperial_miya_herald_school
  rank: 4
  effects:
    - sort: power
      when:
        - {sort: compare, left: target's Honor Rank, relation: '>=', right: 1}
        - {sort: asked, words: 'on samurai in earshot, friend and foe, loyal to the Emperor'}
      limit: {times: School Rank}
      whom: everyone
      steps:
        - sort: resist
          roll: {trait: willpower, skill: Etiquette}
          against: {trait: awareness, skill: Courtier}
          if_he_fails:
            - sort: bestow
              effects:
                - {sort: switch, switch: cannot, choice: attack}
                - sort: reminder
                  words: No hostile spells or acts, unless the Miya releases him
                  at: turn_starts
                - {sort: reminder, words: Any damage ends the Miya's hold on him, at: is_hit}
              duration: {until: minutes, count: 1}

- id: imperial_miya_herald_school/5
  name: Glory of the Emperor
  rule: imperial_glory_of_the_emperor
  school: imperial_miya_herald_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Courtier, Etiquette]}
        - {sort: compare, left: target's Honor Rank, relation: '>=', right: 1}
      rolled: 5
