- id: bo_of_water
  name: Bo of Water
  element: water
  mastery: 1
  keywords: [Craft]
  effects:
    - sort: power
      raises:
        - {buys: duration, amount: 5}
        - {buys: extra, words: '+{amount}k0 damage'}
        - {buys: form}
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: conjures, choice: Bo}
            - {sort: figure, figure: conjured_rolled, amount: 1 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 2}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Staves]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
              rolled: School Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Staves]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: maneuver, among: [knockdown]}
                - {sort: compare, left: Staves, relation: '>=', right: 1}
                - {sort: is, fact: weapon_tag, among: [conjured]}
              free_raises: 1
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}
    - sort: power
      name: Bo of Water (for an ally)
      whom: ally
      reach: 20
      raises:
        - {buys: duration, amount: 5}
        - {buys: range, amount: 5}
        - {buys: extra, words: '+{amount}k0 damage'}
        - {buys: form}
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: conjures, choice: Bo}
            - {sort: figure, figure: conjured_rolled, amount: 1 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 2}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Staves]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
              rolled: School Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Staves]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}

- id: clarity_of_purpose
  name: Clarity of Purpose
  element: water
  mastery: 1
  keywords: [Battle]
  effects:
    - sort: power
      whom: everyone
      reach: 10
      raises: [{buys: duration, raises: 2}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: initiative, amount: 5}]
          duration: {until: rounds, count: 2}

- id: ebbing_strength
  name: Ebbing Strength
  element: water
  mastery: 1
  keywords: [Defense]
  effects:
    - sort: power
      name: Ebbing Strength (Stamina)
      whom: ally
      reach: 20
      asks: The Ranks that he lends
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Stamina}]
          effects:
            - sort: figure
              figure: 'rank:stamina'
              amount: 'min(Answer, giver''s School Rank, Stamina)'
            - sort: figure
              figure: 'rank:earth'
              amount: 'min(Stamina + min(Answer, giver''s School Rank, Stamina), Willpower) - Earth'
          duration: {until: rounds, count: 3}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Stamina}]
          effects:
            - {sort: figure, figure: 'rank:stamina', amount: '-min(Answer, giver''s School Rank)'}
            - sort: figure
              figure: 'rank:earth'
              amount: 'min(Stamina - min(Answer, giver''s School Rank), Willpower) - Earth'
          duration: {until: rounds, count: 3}
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Stamina}]
          effects:
            - {sort: figure, figure: 'rank:stamina', amount: 'min(giver''s Stamina, Stamina)'}
            - sort: figure
              figure: 'rank:earth'
              amount: 'min(Stamina + min(giver''s Stamina, Stamina), Willpower) - Earth'
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Stamina}]
          effects:
            - {sort: figure, figure: 'rank:stamina', amount: -Stamina}
            - sort: figure
              figure: 'rank:earth'
              amount: 'min(Stamina - Stamina, Willpower) - Earth'
            - {sort: switch, switch: cannot, choice: act}
            - {sort: switch, switch: flat_armor_tn}
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Stamina}]
          condition: prone
    - sort: power
      name: Ebbing Strength (Reflexes)
      whom: ally
      reach: 20
      asks: The Ranks that he lends
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Reflexes}]
          effects:
            - sort: figure
              figure: 'rank:reflexes'
              amount: 'min(Answer, giver''s School Rank, Reflexes)'
            - sort: figure
              figure: 'rank:air'
              amount: 'min(Reflexes + min(Answer, giver''s School Rank, Reflexes), Awareness) - Air'
          duration: {until: rounds, count: 3}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Reflexes}]
          effects:
            - {sort: figure, figure: 'rank:reflexes', amount: '-min(Answer, giver''s School Rank)'}
            - sort: figure
              figure: 'rank:air'
              amount: 'min(Reflexes - min(Answer, giver''s School Rank), Awareness) - Air'
          duration: {until: rounds, count: 3}
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Reflexes}]
          effects:
            - {sort: figure, figure: 'rank:reflexes', amount: 'min(giver''s Reflexes, Reflexes)'}
            - sort: figure
              figure: 'rank:air'
              amount: 'min(Reflexes + min(giver''s Reflexes, Reflexes), Awareness) - Air'
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Reflexes}]
          effects:
            - {sort: figure, figure: 'rank:reflexes', amount: -Reflexes}
            - sort: figure
              figure: 'rank:air'
              amount: 'min(Reflexes - Reflexes, Awareness) - Air'
            - {sort: switch, switch: cannot, choice: act}
            - {sort: switch, switch: flat_armor_tn}
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Reflexes}]
          condition: prone
    - sort: power
      name: Ebbing Strength (Strength)
      whom: ally
      reach: 20
      asks: The Ranks that he lends
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Strength}]
          effects:
            - sort: figure
              figure: 'rank:strength'
              amount: 'min(Answer, giver''s School Rank, Strength)'
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength + min(Answer, giver''s School Rank, Strength), Perception) - Water'
          duration: {until: rounds, count: 3}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Strength}]
          effects:
            - {sort: figure, figure: 'rank:strength', amount: '-min(Answer, giver''s School Rank)'}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength - min(Answer, giver''s School Rank), Perception) - Water'
          duration: {until: rounds, count: 3}
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Strength}]
          effects:
            - {sort: figure, figure: 'rank:strength', amount: 'min(giver''s Strength, Strength)'}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength + min(giver''s Strength, Strength), Perception) - Water'
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Strength}]
          effects:
            - {sort: figure, figure: 'rank:strength', amount: -Strength}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength - Strength, Perception) - Water'
            - {sort: switch, switch: cannot, choice: act}
            - {sort: switch, switch: flat_armor_tn}
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Strength}]
          condition: prone
    - sort: power
      name: Ebbing Strength (Agility)
      whom: ally
      reach: 20
      asks: The Ranks that he lends
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Agility}]
          effects:
            - sort: figure
              figure: 'rank:agility'
              amount: 'min(Answer, giver''s School Rank, Agility)'
            - sort: figure
              figure: 'rank:fire'
              amount: 'min(Agility + min(Answer, giver''s School Rank, Agility), Intelligence) - Fire'
          duration: {until: rounds, count: 3}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: <, right: Agility}]
          effects:
            - {sort: figure, figure: 'rank:agility', amount: '-min(Answer, giver''s School Rank)'}
            - sort: figure
              figure: 'rank:fire'
              amount: 'min(Agility - min(Answer, giver''s School Rank), Intelligence) - Fire'
          duration: {until: rounds, count: 3}
        - sort: bestow
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Agility}]
          effects:
            - {sort: figure, figure: 'rank:agility', amount: 'min(giver''s Agility, Agility)'}
            - sort: figure
              figure: 'rank:fire'
              amount: 'min(Agility + min(giver''s Agility, Agility), Intelligence) - Fire'
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Agility}]
          effects:
            - {sort: figure, figure: 'rank:agility', amount: -Agility}
            - sort: figure
              figure: 'rank:fire'
              amount: 'min(Agility - Agility, Intelligence) - Fire'
            - {sort: switch, switch: cannot, choice: act}
            - {sort: switch, switch: flat_armor_tn}
          duration: {until: round}
        - sort: bestow
          'on': self
          when: [{sort: compare, left: 'min(Answer, School Rank)', relation: '>=', right: Agility}]
          condition: prone

- id: path_to_inner_peace
  name: Path to Inner Peace
  element: water
  mastery: 1
  effects:
    - {sort: power, whom: another, reach: 0, steps: [{sort: heal, total: Excess}]}

- id: reflections_of_pan_ku
  name: Reflections of Pan Ku
  element: water
  mastery: 1
  keywords: [Divination]
  effects:
    - sort: power
      reach: 0
      steps:
        - sort: tell
          words: He learns an object's powers and rough origin, or a scroll's spell

- id: reversal_of_fortunes
  name: Reversal of Fortunes
  element: water
  mastery: 1
  effects:
    - sort: power
      whom: anyone
      reach: 10
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects: [{sort: reroll, limit: {per: round}}]
          duration: {until: rounds, count: 3}

- id: speed_of_the_waterfall
  name: Speed of the Waterfall
  element: water
  mastery: 1
  keywords: [Travel]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 10}, {buys: range, amount: 10, raises: 2, most: 1}]
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: most_feet, amount: twice giver's Water}]
          duration: {until: minutes, count: 60}

- id: spirit_of_the_water
  name: Spirit of the Water
  element: water
  mastery: 1
  keywords: [Battle]
  effects:
    - sort: power
      whom: anyone
      reach: 20
      raises: [{buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Takes an extra Simple Action, no attack; Complex for 5 Raises
              at: round_ends
          duration: {until: round}

- id: sympathetic_energies
  name: Sympathetic Energies
  element: water
  mastery: 1
  effects:
    - {sort: power, whom: anyone, reach: 25, raises: [{buys: range, amount: 5}]}
    - {sort: reminder, words: Moves one spell effect from himself to someone willing}
    - {sort: reminder, words: Three Raises move one between two other willing people}

- id: the_rushing_wave
  name: The Rushing Wave
  element: water
  mastery: 1
  keywords: [Travel]
  effects:
    - sort: power
      whom: anyone
      reach: 10
      raises: [{buys: range, amount: 5}, {buys: extra, words: '+{amount} Round(s)'}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              trigger: turn_starts
              action: free
              steps:
                - sort: bestow
                  effects: [{sort: switch, switch: swift}]
                  duration: {until: rounds, count: 1 + Extra}
                - {sort: end}
          duration: {until: rounds, count: 2}

- id: cloak_of_the_miya
  name: Cloak of the Miya
  element: water
  mastery: 2
  keywords: [Defense]
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: armor_tn, amount: giver's Water + giver's School Rank}]
          duration: {until: rounds, count: 5}

- id: inaris_blessing
  name: Inari's Blessing
  element: water
  mastery: 2
  keywords: [Craft]
  effects:
    - {sort: power}
    - {sort: reminder, words: A day's food for School Rank + 1 people; +1 per Raise}
    - {sort: reminder, words: Raises may improve the fare; the Shadowlands double the TN}

- id: reflective_pool
  name: Reflective Pool
  element: water
  mastery: 2
  keywords: [Divination]
  effects:
    - sort: power
      raises: [{buys: duration}, {buys: story, amount: 10, words: '+{amount} miles'}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: Water shows him a familiar place within 10 miles, without sound
          duration: {until: minutes, count: 5}
        - {sort: tell, words: 'A long stay, or ten minutes'' meditation, makes a place familiar'}

- id: rejuvenating_vapors
  name: Rejuvenating Vapors
  element: water
  mastery: 2
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: targets, raises: 2}]
      steps: [{sort: end, condition: fatigued}]
    - {sort: reminder, words: As if he had slept; only the Void spell slots return}
    - {sort: reminder, words: No Void Points or daily uses return; once a day per person}

- id: stand_against_the_waves
  name: Stand Against the Waves
  element: water
  mastery: 2
  keywords: [Battle]
  effects:
    - sort: power
      whom: anyone
      reach: 10
      raises: [{buys: range, amount: 10, raises: 3}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Makes one extra attack now, Simple or Complex; no second spell
              at: round_ends
          duration: {until: round}

- id: the_ties_that_bind
  name: The Ties That Bind
  element: water
  mastery: 2
  keywords: [Divination]
  effects:
    - sort: power
      raises: [{buys: extra, amount: 2, words: '+{amount} miles'}]
      steps:
        - sort: tell
          words: He senses a familiar object's direction and distance, within {amount} miles
          amount: 10 + Extra

- id: waveborne_speed
  name: Wave-borne Speed
  element: water
  mastery: 2
  keywords: [Travel]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: move_water, amount: 2}]
          duration: {until: rounds, count: 2}

- id: near_to_ice
  name: Near to Ice
  element: water
  mastery: 3
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration}, {buys: range, amount: 10, raises: 2, most: 1}]
      steps:
        - sort: bestow
          when: [{sort: is, fact: wound_level, among: [Nicked], of_target: true}]
          effects:
            - {sort: switch, switch: no_wound_penalties}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Grazed]}], tn: 2}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Hurt]}], tn: 7}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Injured]}], tn: 12}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Crippled]}], tn: 17}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Down]}], tn: 37}
          duration: {until: rounds, count: 5}
        - sort: bestow
          when: [{sort: is, fact: wound_level, among: [Grazed], of_target: true}]
          effects:
            - {sort: switch, switch: no_wound_penalties}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Hurt]}], tn: 5}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Injured]}], tn: 10}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Crippled]}], tn: 15}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Down]}], tn: 35}
          duration: {until: rounds, count: 5}
        - sort: bestow
          when: [{sort: is, fact: wound_level, among: [Hurt], of_target: true}]
          effects:
            - {sort: switch, switch: no_wound_penalties}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Injured]}], tn: 5}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Crippled]}], tn: 10}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Down]}], tn: 30}
          duration: {until: rounds, count: 5}
        - sort: bestow
          when: [{sort: is, fact: wound_level, among: [Injured], of_target: true}]
          effects:
            - {sort: switch, switch: no_wound_penalties}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Crippled]}], tn: 5}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Down]}], tn: 25}
          duration: {until: rounds, count: 5}
        - sort: bestow
          when: [{sort: is, fact: wound_level, among: [Crippled], of_target: true}]
          effects:
            - {sort: switch, switch: no_wound_penalties}
            - {sort: roll, when: [{sort: is, fact: wound_level, among: [Down]}], tn: 20}
          duration: {until: rounds, count: 5}
        - sort: bestow
          when: [{sort: is, fact: wound_level, among: [Down], of_target: true}]
          effects: [{sort: switch, switch: no_wound_penalties}]
          duration: {until: rounds, count: 5}
    - sort: reminder
      words: A creature with its own Wound penalties takes their difference instead

- id: regrow_the_wound
  name: Regrow the Wound
  element: water
  mastery: 3
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: extra, words: '+{amount} healed each Round'}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              trigger: round_ends
              action: free
              steps: [{sort: heal, total: giver's Water + giver's School Rank + Extra}]
            - sort: power
              when: [{sort: asked, words: outside a fight}]
              name: Regrow the Wound for a Round
              action: free
              steps: [{sort: heal, total: giver's Water + giver's School Rank + Extra}]
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: silent_waters
  name: Silent Waters
  element: water
  mastery: 3
  keywords: [Defense]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Casts a spell of Mastery 1-3 now, stored until a named trigger
            - {sort: reminder, words: Holds only one; a new one replaces it}
          duration: {until: ended}

- id: strike_of_the_tsunami
  name: Strike of the Tsunami
  element: water
  mastery: 3
  keywords: [Battle]
  effects:
    - sort: power
      whom: everyone
      reach: 25
      raises:
        - {buys: rolled}
        - {buys: range, amount: 5}
        - {buys: extra, amount: 5, words: '+{amount} to the TN to stay standing'}
      steps:
        - {sort: damage, rolled: 3, kept: 3, user_takes: none}
        - sort: resist
          'on': foes
          roll: {trait: earth, tn: 15 + Extra}
          if_he_fails: [{sort: bestow, condition: prone}]
        - sort: tell
          'on': self
          words: It fills a cone that widens to 10 feet

- id: visions_of_the_future
  name: Visions of the Future
  element: water
  mastery: 3
  keywords: [Divination]
  effects:
    - sort: power
      when: [{sort: asked, words: 'at a large, still pool'}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: Entranced, he alone sees true but symbolic glimpses of the future
          duration: {until: minutes, count: 1}

- id: walking_upon_the_waves
  name: Walking Upon the Waves
  element: water
  mastery: 3
  keywords: [Travel]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: He walks on water as on level ground}
            - {sort: reminder, words: Rough water counts as Difficult Terrain}
          duration: {until: minutes, count: 10}

- id: water_kamis_blessing
  name: Water Kami's Blessing
  element: water
  mastery: 3
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: extra, raises: 2, words: '+{amount}k0'}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: trait, among: [perception]}]
              rolled: giver's Water + Extra
          duration: {until: rounds, count: 5}

- id: dominion_of_suitengu
  name: Dominion of Suitengu
  element: water
  mastery: 4
  keywords: [Divination]
  effects:
    - sort: power
      when: [{sort: asked, words: gazing into water a foot wide and an inch deep}]
      raises: [{buys: story, amount: 10, words: '+{amount} miles'}]
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'He sees, without sound, out of known water within 100 miles'}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: heart_of_the_water_dragon
  name: Heart of the Water Dragon
  element: water
  mastery: 4
  effects:
    - sort: power
      whom: anyone
      count: School Rank
      reach: 25
      raises: [{buys: duration}, {buys: extra, raises: 2, words: '+{amount}k0 healed'}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              trigger: is_wounded
              action: free
              steps: [{sort: heal, rolled: 1 + Extra, kept: 1}]
          duration: {until: rounds, count: School Rank}

- id: strike_of_the_flowing_waters
  name: Strike of the Flowing Waters
  element: water
  mastery: 4
  effects:
    - sort: power
      whom: anyone
      reach: 10
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: ignores, choice: armor_tn}
            - sort: reminder
              when: [{sort: is, fact: roll, among: [attack]}]
              words: Also ignores other TN bonuses, except Techniques, stances and Mastery 4+ spells
              at: roll
            - sort: reminder
              when: [{sort: is, fact: roll, among: [attack]}]
              words: An unarmored nonhuman's Armor TN counts 5 lower
              at: roll
          duration: {until: rounds, count: 1}

- id: symbol_of_water
  name: Symbol of Water
  element: water
  mastery: 4
  keywords: [Wards]
  effects:
    - {sort: power, reach: 0}
    - {sort: reminder, words: Passers contest Fire against his Water; losers face Fear 7}
    - {sort: reminder, words: One at a time; never overlapping a Symbol of another Element}
    - {sort: reminder, words: 'Lasts until its surface is destroyed, or anyone recasts it there'}

- id: the_path_not_taken
  name: The Path Not Taken
  element: water
  mastery: 4
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: Unused slots move between two Rings chosen beforehand}
            - {sort: reminder, words: Five Raises give one further slot}
          duration: {until: minutes, count: 24 * 60}

- id: everchanging_waves
  name: Ever-changing Waves
  element: water
  mastery: 5
  keywords: [Illusion]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 60}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'In animal shape: its natural abilities, and the better physical Traits'
          duration: {until: minutes, count: 60}

- id: hands_of_the_tides
  name: Hands of the Tides
  element: water
  mastery: 5
  keywords: [Battle, Travel]
  effects:
    - sort: power
      whom: anyone
      count: Water
      reach: 100
      raises: [{buys: range, amount: 10}, {buys: targets, raises: 2}]
      steps: [{sort: tell, 'on': self, words: The willing targets trade places as he chooses}]

- id: power_of_the_ocean
  name: Power of the Ocean
  element: water
  mastery: 5
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Need not eat, drink or rest; slots return at sunrise'}
            - {sort: reminder, words: Heals twice the caster's Water each hour}
            - sort: power
              name: Draw on the Ocean's power
              action: simple
              steps: [{sort: gain, points: void, amount: Void}]
            - {sort: reminder, words: May refill Void only the caster's School Rank times in all}
          duration: {until: minutes, count: (School Rank + down(Raises / 3)) * 24 * 60}
    - {sort: reminder, words: 'Takes an hour, and a willing target'}
    - sort: reminder
      words: Afterwards the target cannot exert himself or travel, for half as long

- id: suitengus_embrace
  name: Suitengu's Embrace
  element: water
  mastery: 5
  keywords: [Thunder]
  effects:
    - sort: power
      whom: foe
      reach: 25
      raises: [{buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: cannot, choice: attack}
            - {sort: switch, switch: cannot, choice: cast}
            - {sort: reminder, words: 'Drowning: as if Down, and can only resist'}
            - sort: reminder
              words: Stamina TN 15; after three successes, a Round retching ends it
              at: turn_starts
            - {sort: reminder, words: 'Two failures running: unconscious, dead in a minute'}
            - {sort: reminder, words: 'Magic, or Medicine/Intelligence at TN 50, saves him'}
          duration: {until: ended}

- id: the_final_bond
  name: The Final Bond
  element: water
  mastery: 5
  keywords: [Divination]
  effects:
    - sort: power
      steps:
        - sort: tell
          words: He learns roughly where a well-known person or thing is, within Rokugan

- id: peace_of_the_kami
  name: Peace of the Kami
  element: water
  mastery: 6
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - {sort: heal, total: target's Wounds}
        - {sort: tell, words: Every disease and poison leaves him}

- id: rise_water
  name: Rise, Water
  element: water
  mastery: 6
  effects:
    - sort: power
      reach: 30
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'A kami serves: physical Traits, DR and Earth for Wounds equal Water'
            - sort: reminder
              words: Jiujutsu is half Water; Invulnerable; no Wound penalties; dispelled when Wounds fill
            - sort: reminder
              words: Moves Water x15 feet; ground within 20 feet is at least Moderate
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: waters_sweet_clarity
  name: Water's Sweet Clarity
  element: water
  mastery: 6
  keywords: [Divination]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: Still water answers one question with three images that all can see
          duration: {until: rounds, count: 3}

- id: wisdom_and_clarity
  name: Wisdom and Clarity
  element: water
  mastery: 2
  effects:
    - sort: power
      raises: [{buys: duration, amount: 30}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: He reads twice as fast and remembers it all, but deciphers nothing
          duration: {until: minutes, count: 60}
    - sort: power
      name: Wisdom and Clarity (on another)
      whom: anyone
      raises_needed: 2
      raises: [{buys: duration, amount: 30}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: He reads twice as fast and remembers it all, but deciphers nothing
          duration: {until: minutes, count: 60}

- id: ebb_and_flow_of_battle
  name: Ebb and Flow of Battle
  element: water
  mastery: 4
  keywords: [Battle]
  effects:
    - sort: power
      whom: everyone
      reach: 50
      raises: [{buys: duration, raises: 2}]
      steps:
        - sort: bestow
          effects: [{sort: switch, switch: swift}]
          duration: {until: rounds, count: 5}
