- id: maho_blood_and_darkness
  name: Blood and Darkness
  element: air
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      whom: everyone
      reach: 30
      raises: [{buys: duration, amount: 2}, {buys: range, amount: 5}]
      steps: [{sort: bestow, condition: blinded, duration: {until: rounds, count: 10}}]
    - sort: reminder
      words: 'The darkness stays put: entering blinds, leaving restores; the caster sees'
    - {sort: reminder, words: Only magic or Shadowlands powers against blindness pierce it}

- id: maho_inspire_fear
  name: Inspire Fear
  element: air
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      whom: another
      reach: 50
      raises: [{buys: duration, amount: 10}, {buys: range, amount: 10}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: asked, words: facing what the caster made him dread}]
              tn: 15
          duration: {until: minutes, count: 60}

- id: maho_legacy_of_the_dark_one
  name: Legacy of the Dark One
  element: air
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      whom: foe
      reach: 100
      raises: [{buys: duration}, {buys: targets}]
      steps:
        - {sort: gain, points: void, amount: -(1 + down(Raises / 2))}
        - sort: bestow
          effects: [{sort: reminder, words: Cannot regain the Void that this took}]
          duration: {until: rounds, count: 5}

- id: maho_sinful_dreams
  name: Sinful Dreams
  element: air
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      when: [{sort: asked, words: 'on someone asleep, or close to it'}]
      whom: another
      reach: 300
      raises: [{buys: range, amount: 50}]
      steps:
        - sort: bestow
          'on': self
          effects:
            - sort: roll
              when:
                - {sort: is, fact: skill, among: [Temptation, Intimidation]}
                - {sort: asked, words: against the dreamer}
              free_raises: 1 + down(Raises / 2)
            - {sort: reminder, words: 'Counts only once the first hour, of dreaming, is over'}
          duration: {until: minutes, count: 25 * 60}

- id: maho_blood_rite
  name: Blood Rite
  element: earth
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      name: Blood Rite (Stamina)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 2}, {buys: rolled}]
      steps:
        - {sort: heal, rolled: 1, kept: 1}
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:stamina', amount: 1}
            - {sort: figure, figure: 'rank:earth', amount: 'min(Stamina + (1), Willpower) - Earth'}
          duration: {until: minutes, count: 10}
        - {sort: gain, points: taint, amount: 0, rolled: 1, kept: 1}
    - sort: power
      name: Blood Rite (Reflexes)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 2}, {buys: rolled}]
      steps:
        - {sort: heal, rolled: 1, kept: 1}
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:reflexes', amount: 1}
            - {sort: figure, figure: 'rank:air', amount: 'min(Reflexes + (1), Awareness) - Air'}
          duration: {until: minutes, count: 10}
        - {sort: gain, points: taint, amount: 0, rolled: 1, kept: 1}
    - sort: power
      name: Blood Rite (Strength)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 2}, {buys: rolled}]
      steps:
        - {sort: heal, rolled: 1, kept: 1}
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:strength', amount: 1}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength + (1), Perception) - Water'
          duration: {until: minutes, count: 10}
        - {sort: gain, points: taint, amount: 0, rolled: 1, kept: 1}
    - sort: power
      name: Blood Rite (Agility)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 2}, {buys: rolled}]
      steps:
        - {sort: heal, rolled: 1, kept: 1}
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:agility', amount: 1}
            - {sort: figure, figure: 'rank:fire', amount: 'min(Agility + (1), Intelligence) - Fire'}
          duration: {until: minutes, count: 10}
        - {sort: gain, points: taint, amount: 0, rolled: 1, kept: 1}

- id: maho_summon_undead_champion
  name: Summon Undead Champion
  element: earth
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      reach: 100
      raises: [{buys: duration, amount: 60, raises: 2}, {buys: range, amount: 20}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: A corpse rises as a zombie, obeying simple orders; another per Raise
          duration: {until: minutes, count: 60}

- id: maho_bleeding
  name: Bleeding
  element: fire
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: targets}, {buys: extra, words: '+{amount} to the bleeding'}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: target's Wounds, relation: '>=', right: 1}]
          effects:
            - sort: power
              trigger: turn_starts
              action: free
              steps:
                - sort: damage
                  when: [{sort: compare, left: Wounds, relation: '>', right: 0}]
                  total: 1 + Extra
                  ignores_reduction: true
                - {sort: end, when: [{sort: compare, left: Wounds, relation: '=', right: 0}]}
            - {sort: reminder, words: 'Bandaging ends it: Medicine/Intelligence, TN 20'}
          duration: {until: ended}

- id: maho_written_in_blood
  name: Written in Blood
  element: fire
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      reach: 0
      raises:
        - {buys: extra, words: '+{amount} day(s)'}
        - {buys: story, amount: 3, words: '+{amount} words'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: Ten words in blood hide in a surface until his condition holds}
            - sort: story
              words: Only magic detects them; if time runs out, they return unreadable
          duration: {until: minutes, count: (7 + Extra) * 24 * 60}

- id: maho_disrupt_the_limb
  name: Disrupt the Limb
  element: water
  mastery: 1
  keywords: [Maho]
  effects:
    - sort: power
      name: Disrupt the Limb (an arm)
      whom: foe
      reach: 50
      raises: [{buys: duration, amount: 2}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: trait_sort, among: [physical]}
                - {sort: asked, words: for a physical action with the cursed limb}
              tn: 15
          duration: {until: rounds, count: 10}
    - sort: power
      name: Disrupt the Limb (a leg)
      whom: foe
      reach: 50
      raises: [{buys: duration, amount: 2}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: trait_sort, among: [physical]}
                - {sort: asked, words: for a physical action with the cursed limb}
              tn: 15
            - sort: roll
              when:
                - {sort: is, fact: trait, among: [agility]}
                - {sort: asked, words: when it takes his legs}
              tn: 10
            - {sort: figure, figure: move_water, amount: 1 - Water}
          duration: {until: rounds, count: 10}

- id: maho_curse_of_the_unblinking_eye
  name: Curse of the Unblinking Eye
  element: air
  mastery: 2
  keywords: [Maho]
  effects:
    - sort: power
      whom: another
      reach: 100
      raises: [{buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: no_rest}
            - {sort: reminder, words: 'Cannot sleep, so rest returns no spell slots'}
            - sort: reminder
              words: Daily Stamina against 5 + 5 per sleepless night, or Fatigued
          duration: {until: minutes, count: 'min(2 + down(Raises / 2), 7) * 24 * 60'}

- id: maho_caress_of_fu_leng
  name: Caress of Fu Leng
  element: earth
  mastery: 2
  keywords: [Maho]
  effects:
    - sort: power
      reach: 50
      raises: [{buys: range, amount: 10}]
      steps: [{sort: tell, words: 'One jade object in sight rots to slime, unless it is nemuranai'}]

- id: maho_drain_the_soul
  name: Drain the Soul
  element: earth
  mastery: 2
  keywords: [Maho]
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises:
        - {buys: duration, amount: 2}
        - {buys: range, amount: 10}
        - {buys: targets}
        - {buys: extra, raises: 2, words: '+{amount} Stamina drained'}
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:stamina', amount: '-min(1 + Extra, Stamina - 1)'}
            - sort: figure
              figure: rank:earth
              amount: min(Stamina + (-min(1 + Extra, Stamina - 1)), Willpower) - Earth
          duration: {until: minutes, count: 10}

- id: maho_pain
  name: Pain
  element: earth
  mastery: 2
  keywords: [Maho]
  effects:
    - sort: power
      whom: foe
      reach: 10
      raises: [{buys: range, amount: 5}, {buys: targets, raises: 2}]
      steps:
        - {sort: bestow, condition: prone}
        - sort: bestow
          effects:
            - sort: power
              trigger: turn_starts
              action: free
              steps:
                - sort: bestow
                  effects: [{sort: switch, switch: cannot, choice: act}]
                  duration: {until: rounds, count: 1 + Raises}
                - {sort: end}
          duration: {until: rounds, count: 2}
        - sort: resist
          roll: {trait: willpower, tn: 20}
          if_he_fails:
            - sort: bestow
              effects: [{sort: reminder, words: 'Cries out, which may cost Honor or Glory'}]
              duration: {until: round}

- id: maho_spreading_the_darkness
  name: Spreading the Darkness
  element: earth
  mastery: 2
  keywords: [Maho]
  effects:
    - {sort: power, whom: anyone, count: 2, reach: 30, raises: [{buys: range, amount: 10}]}
    - {sort: reminder, words: Moves up to Earth + Insight Rank Taint pips; never the last}
    - {sort: reminder, words: An unwilling receiver must first lose contested Willpower}

- id: maho_puppet_master
  name: Puppet Master
  element: fire
  mastery: 2
  keywords: [Maho]
  effects:
    - sort: power
      whom: another
      reach: 100
      raises: [{buys: duration, amount: 120}, {buys: range, amount: 20}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'This undead obeys the caster, as far as it understands'}
            - sort: reminder
              words: If free-willed or mastered, the caster must first win contested Willpower
          duration: {until: minutes, count: 240}

- id: maho_curse_of_weakness
  name: Curse of Weakness
  element: water
  mastery: 2
  keywords: [Maho]
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: duration, amount: 2}, {buys: range, amount: 10}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [skill, spell]}], tn: 10}
            - {sort: roll, when: [{sort: is, fact: bare_roll, among: [trait]}], tn: 10}
            - {sort: figure, figure: armor_tn, amount: -10}
          duration: {until: rounds, count: 10}

- id: maho_hates_heart
  name: Hate's Heart
  element: air
  mastery: 3
  keywords: [Maho]
  effects:
    - sort: power
      whom: another
      reach: 50
      raises: [{buys: duration, raises: 2}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: Tries his utmost to kill whomever he was facing}
            - sort: reminder
              words: Honor against 30 masters the rage this Round; no Complex Actions then
              at: turn_starts
          duration: {until: rounds, count: 3}

- id: maho_death_beyond_life
  name: Death Beyond Life
  element: earth
  mastery: 3
  keywords: [Maho]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'If slain, rises 8 hours later: Down, with another Taint Rank'
            - {sort: reminder, words: Not if his corpse is burned or scattered}
          duration: {until: minutes, count: (1 + Raises) * 24 * 60}

- id: maho_essence_of_undeath
  name: Essence of Undeath
  element: earth
  mastery: 3
  keywords: [Maho]
  effects:
    - {sort: power, reach: 50, raises: [{buys: range, amount: 20}]}
    - sort: reminder
      words: A corpse becomes an obedient revenant for good; another per three Raises

- id: maho_summon_oni
  name: Summon Oni
  element: earth
  mastery: 3
  keywords: [Maho]
  effects:
    - {sort: power, reach: 50}
    - {sort: reminder, words: The oni stays only if given his or an intimate's name}
    - sort: reminder
      words: 'Contested Willpower controls it: +3k2 for his own name, +1k0 per Raise'
    - {sort: reminder, words: 'The name-giver is Marked, and rolls Earth daily against Taint'}
    - sort: reminder
      words: Weekly contest, same bonuses; the oni adds 1k1 per Mark's Taint Rank
    - {sort: reminder, words: 'Once it wins: an Oni Lord, and the name-giver its slave'}
    - {sort: reminder, words: Destroying or banishing it lifts the Mark}

- id: maho_armour_of_obsidian
  name: Armour of Obsidian
  element: fire
  mastery: 3
  keywords: [Maho]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 5}]
      steps:
        - sort: bestow
          effects: [{sort: reminder, words: 'Negates one Jade spell, +1 per two Raises, then ends'}]
          duration: {until: minutes, count: 10}

- id: maho_truth_is_a_scourge
  name: Truth Is a Scourge
  element: air
  mastery: 4
  keywords: [Maho]
  effects:
    - sort: power
      whom: another
      reach: 50
      raises: [{buys: duration, amount: 2}, {buys: range, amount: 10}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'He cannot lie, and blurts out his secrets'}
            - sort: power
              name: Hold back the truth
              action: free
              roll: {trait: willpower, tn: 30}
              steps: [{sort: tell, words: He keeps it to himself}]
          duration: {until: minutes, count: 10}

- id: maho_chains_of_jigoku
  name: Chains of Jigoku
  element: earth
  mastery: 4
  keywords: [Maho]
  effects:
    - sort: power
      when: [{sort: asked, words: on the living}]
      whom: foe
      reach: 50
      raises: [{buys: duration, amount: 5}, {buys: range, amount: 10}]
      steps: [{sort: bestow, condition: entangled, duration: {until: minutes, count: 10}}]
    - sort: reminder
      words: 'Set escape as a contest: Strength against caster''s Earth, +1k0 per Raise'
    - {sort: reminder, words: 'The prisoner is helpless, but can speak'}

- id: maho_possession
  name: Possession
  element: air
  mastery: 5
  keywords: [Maho]
  effects:
    - sort: power
      when: [{sort: asked, words: 'knowing the victim''s name, with his blood or hair'}]
      whom: anyone
      reach: 100
      raises:
        - {buys: range, amount: 25}
        - {buys: extra, words: '+{amount}k0 in the contest'}
      steps:
        - sort: resist
          roll: {trait: willpower}
          against: {trait: willpower}
          rolled: Extra
          if_he_fails:
            - sort: bestow
              effects:
                - sort: reminder
                  words: 'Possessed: his own body, the caster''s mind, Skills and Techniques'
                - {sort: reminder, words: The caster may leave at will}
              duration: {until: minutes, count: (1 + down(Raises / 2)) * 24 * 60}
            - sort: bestow
              'on': self
              effects:
                - sort: reminder
                  words: His body lies comatose; if it dies, he dies when this ends
                - {sort: reminder, words: Returns at once if the host dies; gains no memories}
              duration: {until: minutes, count: (1 + down(Raises / 2)) * 24 * 60}
          if_he_resists: [{sort: damage, 'on': self, rolled: 2, kept: 1}]

- id: maho_touch_of_death
  name: Touch of Death
  element: earth
  mastery: 5
  keywords: [Maho]
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: range, amount: 10}, {buys: targets, raises: 2}]
      steps:
        - {sort: damage, rolled: 7, kept: 7}
        - {sort: tell, words: 'The victim is ten years older, for good'}

- id: maho_strength_of_darkness
  name: Strength of Darkness
  element: fire
  mastery: 5
  keywords: [Maho]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:earth', amount: 1}
            - {sort: figure, figure: 'rank:reflexes', amount: 1}
            - {sort: figure, figure: 'rank:air', amount: 'min(Reflexes + (1), Awareness) - Air'}
            - {sort: figure, figure: 'rank:strength', amount: 1}
            - sort: figure
              figure: rank:water
              amount: min(Strength + (1), Perception) - Water
            - {sort: figure, figure: 'rank:agility', amount: 1}
            - {sort: figure, figure: 'rank:fire', amount: 'min(Agility + (1), Intelligence) - Fire'}
            - {sort: reminder, words: 'Sees through fog, smoke and darkness'}
          duration: {until: rounds, count: 10}
    - {sort: reminder, words: Each two spare Raises add 1 to a physical Trait; never Earth}

- id: maho_no_pure_breaths
  name: No Pure Breaths
  element: air
  mastery: 4
  keywords: [Maho]
  effects:
    - {sort: reminder, words: Bursts the lungs of someone within 100 feet; the GM sets damage}
    - {sort: reminder, words: 'Raises: +1k0, or +20 feet; two for another target'}

- id: maho_stealing_the_soul
  name: Stealing the Soul
  element: earth
  mastery: 4
  keywords: [Maho]
  effects:
    - sort: power
      whom: another
      reach: 5280
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'His Traits are drained, as the GM rules'}
            - {sort: reminder, words: Each two Raises drain a further Rank}
          duration: {until: minutes, count: 24 * 60}
