- id: lion_deathseeker/1
  name: Honor of the Lion
  rule: lion_heart_of_the_lion
  school: lion_deathseeker
  rank: 1
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: is, fact: stance, among: [full_attack]}
      rolled: 1
    - sort: power
      limit: {per: round}
      trigger: hits
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [damage]}], total: Honor Rank}
          duration: {until: roll}
        - sort: bestow
          effects: [{sort: figure, figure: armor_tn, amount: -5}]
          duration: {until: rounds, count: 2}
    - {sort: reminder, words: 'Starts with any Lion bushi school''s Trait, skills, Honor and gear'}

- id: lion_bishamon_chosen/1
  name: Scion of Strength
  rule: lion_scion_of_strength
  school: lion_bishamon_chosen
  rank: 3
  effects:
    - sort: roll
      when: [{sort: is, fact: trait, among: [strength]}]
      prices: [{points: slot}]
      rolled: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [damage]}, {sort: is, fact: weapon_tag, among: [melee]}]
      prices: [{points: slot}]
      rolled: 1
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Battle]}]
      prices: [{points: slot}]
      rolled: 1

- id: lion_akodo_bushi_school/1
  name: The Way of the Lion
  rule: lion_the_way_of_the_lion
  school: lion_akodo_bushi_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], free_raises: 1}
    - sort: power
      name: Ignore armor, in place of the Free Raise
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: ignores, choice: armor_tn}
            - {sort: roll, when: [{sort: is, fact: roll, among: [attack]}], free_raises: -1}
          duration: {until: round}
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [attack]}
        - {sort: asked, words: 'if first in melee on him, or answering his latest Raised attack'}
      rolled: 1

- id: lion_akodo_bushi_school/2
  name: Strength of Purity
  rule: lion_strength_of_purity
  school: lion_akodo_bushi_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: stance, among: [center], negated: true}
        - {sort: is, fact: roll, among: [recovery], negated: true}
        - {sort: asked, words: on his own Turn in a skirmish}
      limit: {per: round}
      total: Honor Rank

- id: lion_akodo_bushi_school/3
  name: Strength of My Ancestors
  rule: lion_strength_of_my_ancestors
  school: lion_akodo_bushi_school
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: weapon_tag, among: [samurai]}], switch: simple_attacks}

- id: lion_akodo_bushi_school/4
  name: Triumph Before Battle
  rule: lion_triumph_before_battle
  school: lion_akodo_bushi_school
  rank: 4
  effects:
    - sort: power
      limit: {per: scene}
      trigger: round_ends
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when: [{sort: asked, words: on the foe whom he named}]
              switch: special_attack
              choice: usual
            - sort: switch
              when: [{sort: is, fact: special, among: [own]}]
              switch: ignores
              choice: stance
          duration: {until: round}

- id: lion_akodo_bushi_school/5
  name: Akodo's Final Lesson
  rule: lion_akodos_final_lesson
  school: lion_akodo_bushi_school
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: skill_sort, among: [bugei]}]
      words: Meeting only the unraised TN still succeeds, but the Raises are lost
      at: roll

- id: lion_kitsu_shugenja_school/1
  name: Eyes of the Ancestors
  rule: lion_eyes_of_the_ancestors
  school: lion_kitsu_shugenja_school
  rank: 1
  effects:
    - sort: roll
      when: [{sort: is, fact: roll, among: [spell]}, {sort: is, fact: keyword, among: [Battle]}]
      free_raises: 1
    - sort: reminder
      words: Water casting against 5 × Willpower reveals someone's Spiritual advantages and disadvantages
    - sort: power
      prices: [{points: void}]
      action: free
      whom: foe
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: One Spiritual advantage, of the Kitsu's choosing, does not work
          duration: {until: minutes, count: School Rank}

- id: lion_ikoma_bard_school/1
  name: The Herald of Glory
  rule: lion_the_herald_of_glory
  school: lion_ikoma_bard_school
  rank: 1
  effects:
    - sort: power
      when:
        - {sort: asked, words: when publicly praising another's worthy deeds}
        - {sort: asked, words: at most School Rank times a month for each person}
      roll: {trait: awareness, skill: Perform (Storytelling), tn: 20}
      whom: another
      steps: [{sort: gain, points: glory, amount: School Rank}]
    - {sort: reminder, words: 'Has Precise Memory free, or its XP back'}

- id: lion_ikoma_bard_school/2
  name: The Heart of the Lion
  rule: lion_the_heart_of_the_lion
  school: lion_ikoma_bard_school
  rank: 2
  effects:
    - sort: roll
      when:
        - {sort: is, fact: skill, among: [Intimidation, Temptation]}
        - {sort: asked, words: to play on the Ikoma's feelings}
      tn: 5 * School Rank
      on_others: true
    - sort: award
      when: [{sort: asked, words: 'for showing emotion for another Lion, or a noble cause'}]
      scale: honor
      amount: -Pips
      of: losses
    - sort: award
      when: [{sort: asked, words: 'for showing emotion for another Lion, or a noble cause'}]
      scale: glory
      amount: -Pips
      of: losses

- id: lion_ikoma_bard_school/3
  name: The Voice of the Ancestors
  rule: lion_the_voice_of_the_ancestors
  school: lion_ikoma_bard_school
  rank: 3
  effects:
    - sort: power
      when: [{sort: asked, words: in some minutes before a battle or skirmish}]
      roll: {trait: awareness, skill: Perform (Oratory), tn: 15 + 5 * Targets + 5 * Answer}
      whom: ally
      count: 20
      asks: how many of them are not Lion
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [skill]}
                - {sort: asked, words: in that battle or skirmish}
              limit: {per: session}
              total: Honor Rank

- id: lion_ikoma_bard_school/4
  name: The Strength of Tradition
  rule: lion_the_strength_of_tradition
  school: lion_ikoma_bard_school
  rank: 4
  effects:
    - sort: power
      limit: {times: School Rank}
      action: simple
      roll: {trait: awareness, skill: Perform (Storytelling), tn: 25}
      whom: ally
      steps:
        - sort: bestow
          effects:
            - sort: reroll
              limit: {}
              keeps: second
              needs_a_failure: true
              rolled: giver's Honor Rank
            - sort: reminder
              words: For his next failure; failing again costs the Ikoma 2 Honor
              at: roll
          duration: {until: sleep}

- id: lion_ikoma_bard_school/5
  name: Every Lion Is Your Brother
  rule: lion_every_lion_is_your_brother
  school: lion_ikoma_bard_school
  rank: 5
  effects:
    - sort: roll
      when:
        - {sort: is, fact: roll, among: [social]}
        - {sort: is, fact: roll, among: [contest]}
        - {sort: asked, words: when citing a fitting precedent}
      limit: {times: 5}
      rolled: Perform (Storytelling)

- id: lion_matsu_berserker_school/1
  name: The Lion's Roar
  rule: lion_the_lions_roar
  school: lion_matsu_berserker_school
  rank: 1
  effects:
    - {sort: roll, when: [{sort: is, fact: roll, among: [damage]}], total: Honor Rank}
    - sort: figure
      when: [{sort: is, fact: stance, among: [full_attack]}]
      figure: one_move_feet
      amount: 5

- id: lion_matsu_berserker_school/2
  name: Matsu's Fury
  rule: lion_matsus_fury
  school: lion_matsu_berserker_school
  rank: 2
  effects:
    - {sort: reminder, words: 'On taking Full Attack, name one foe within 30 feet', at: turn_starts}
    - sort: reminder
      when: [{sort: is, fact: stance, among: [full_attack]}]
      words: The named foe, unless fearless, cannot move until next Round ends
      at: hits
    - sort: reminder
      when: [{sort: is, fact: stance, among: [full_attack]}]
      words: 'This Round''s end: Willpower against latest damage, ignoring Wounds, frees him'
      at: hits

- id: lion_matsu_berserker_school/3
  name: The Lion's Charge
  rule: lion_the_lions_charge
  school: lion_matsu_berserker_school
  rank: 3
  effects:
    - {sort: switch, when: [{sort: is, fact: reach, among: [melee]}], switch: simple_attacks}

- id: lion_matsu_berserker_school/4
  name: Matsu's Courage
  rule: lion_matsus_courage
  school: lion_matsu_berserker_school
  rank: 4
  effects:
    - {sort: figure, figure: wound_penalty, amount: -Honor Rank}
    - sort: figure
      when: [{sort: is, fact: stance, among: [full_attack]}]
      figure: wound_penalty
      amount: -Honor Rank

- id: lion_matsu_berserker_school/5
  name: The Lion's Victory
  rule: lion_the_lions_victory
  school: lion_matsu_berserker_school
  rank: 5
  effects:
    - sort: reminder
      when: [{sort: is, fact: roll, among: [damage]}]
      words: 'Once a fight, after rolling: for Void, every kept die explodes'
      at: roll

- id: lion_the_lions_pride/1
  name: The Fury of Matsu
  rule: lion_the_fury_of_matsu
  school: lion_the_lions_pride
  rank: 1
  effects:
    - sort: figure
      when: [{sort: is, fact: stance, among: [full_attack]}]
      figure: armor_tn
      amount: 10

- id: lion_the_lions_pride/2
  name: Paragon of Honor
  rule: lion_paragon_of_honor
  school: lion_the_lions_pride
  rank: 2
  effects:
    - sort: switch
      when:
        - {sort: is, fact: roll, among: [attack, damage, spell, contest]}
        - {sort: compare, left: target's Honor Rank, relation: <, right: Honor Rank}
        - {sort: asked, words: as a foe within 30 feet who has not paid Void}
      switch: no_explosions
      on_others: true
    - sort: reminder
      words: Foes of lower Honor within 30 feet explode no dice at all
      at: scene_starts
    - sort: reminder
      words: At a Round's end, 2 Void frees a foe for the fight
      at: scene_starts

- id: lion_the_lions_pride/3
  name: Matsu's Technique
  rule: lion_matsus_technique
  school: lion_the_lions_pride
  rank: 3
  effects:
    - sort: reminder
      words: 'Attacked in melee before her Turn: may spend Void to strike first'
      at: scene_starts
    - sort: reminder
      words: Striking first leaves one Simple Action that Turn; works in Full Attack
