- id: biting_steel
  name: Biting Steel
  element: fire
  mastery: 1
  keywords: [Craft]
  effects:
    - sort: power
      when: [{sort: asked, words: on a steel blade with no other magic}]
      whom: anyone
      reach: 0
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: asked, words: with the sharpened blade}
              rolled: 1
              kept: 1
          duration: {until: minutes, count: 1}

- id: burning_kiss_of_steel
  name: Burning Kiss of Steel
  element: fire
  mastery: 1
  keywords: [Battle]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [melee]}
                - {sort: is, fact: condition, among: [mounted], of_target: true, negated: true}
                - {sort: asked, words: 'with the burning weapon, never yet dropped'}
              rolled: 1
              kept: 1
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [melee]}
                - {sort: is, fact: condition, among: [mounted], of_target: true}
                - {sort: asked, words: 'with the burning weapon, never yet dropped'}
              rolled: 2
              kept: 2
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [melee]}
                - {sort: is, fact: condition, among: [mounted], of_target: true, negated: true}
                - {sort: asked, words: 'with that weapon, against a foe bigger than a man'}
              rolled: 1
              kept: 1
          duration: {until: minutes, count: 5}

- id: envious_flames
  name: Envious Flames
  element: fire
  mastery: 1
  effects:
    - sort: power
      whom: foe
      reach: 30
      steps: [{sort: damage, rolled: 2, kept: 2, concentration: 20}]

- id: extinguish
  name: Extinguish
  element: fire
  mastery: 1
  effects:
    - sort: power
      reach: 100
      raises: [{buys: range, amount: 20}]
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: Mundane fires within 100 feet go out; fire damage loses 1k1}
          duration: {until: round}

- id: fires_of_purity
  name: Fires of Purity
  element: fire
  mastery: 1
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 25
      raises: [{buys: extra, raises: 2, words: '+{amount}k0 damage'}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              when: [{sort: is, fact: reach, among: [melee]}]
              trigger: is_hit
              action: free
              whom: anyone
              steps: [{sort: damage, rolled: 2 + Extra, kept: 2}]
            - sort: power
              when:
                - {sort: is, fact: reach, among: [melee]}
                - {sort: asked, words: 'unarmed, or with a weapon that he had at the casting'}
              trigger: hits
              action: free
              whom: anyone
              steps: [{sort: damage, rolled: 2 + Extra, kept: 2}]
            - sort: power
              name: Someone touches the flames
              action: free
              whom: another
              steps: [{sort: damage, rolled: 2 + Extra, kept: 2}]
            - {sort: story, words: 'What he puts down, the flames no longer spare'}
          duration: {until: minutes, count: 1}

- id: fury_of_osanowo
  name: Fury of Osano-wo
  element: fire
  mastery: 1
  keywords: [Thunder]
  effects:
    - sort: power
      when: [{sort: asked, words: outdoors}]
      whom: foe
      reach: 300
      raises: [{buys: rolled, raises: 2}]
      steps:
        - {sort: damage, rolled: 5, kept: 2}
        - sort: resist
          'on': nearby
          roll: {trait: stamina, tn: 15}
          if_he_fails:
            - sort: bestow
              effects: [{sort: story, words: He is deaf}]
              duration: {until: rounds, count: 2}
    - sort: power
      when: [{sort: asked, words: outdoors in a thunderstorm}]
      name: Fury of Osano-wo (in a storm)
      whom: foe
      reach: 300
      raises: [{buys: rolled, raises: 2}]
      steps:
        - {sort: damage, rolled: 6, kept: 2}
        - sort: resist
          'on': nearby
          roll: {trait: stamina, tn: 15}
          if_he_fails:
            - sort: bestow
              effects: [{sort: story, words: He is deaf}]
              duration: {until: rounds, count: 2}
    - sort: power
      when: [{sort: asked, words: outdoors in a hurricane or disastrous storm}]
      name: Fury of Osano-wo (in a hurricane)
      whom: foe
      reach: 300
      raises: [{buys: rolled, raises: 2}]
      steps:
        - {sort: damage, rolled: 6, kept: 3}
        - sort: resist
          'on': nearby
          roll: {trait: stamina, tn: 15}
          if_he_fails:
            - sort: bestow
              effects: [{sort: story, words: He is deaf}]
              duration: {until: rounds, count: 2}

- id: katana_of_fire
  name: Katana of Fire
  element: fire
  mastery: 1
  keywords: [Battle, Craft]
  effects:
    - sort: power
      raises:
        - {buys: duration, amount: 5}
        - {buys: extra, words: '+{amount}k0 damage'}
        - {buys: form}
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: conjures, choice: Katana}
            - {sort: figure, figure: conjured_rolled, amount: 2 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 2}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Kenjutsu]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: <, right: School Rank}
              rolled: School Rank - Skill Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Kenjutsu]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: compare, left: Kenjutsu, relation: '>=', right: 1}
                - {sort: is, fact: weapon_tag, among: [conjured]}
              total: Honor Rank
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}
    - sort: power
      name: Katana of Fire (for an ally)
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
            - {sort: switch, switch: conjures, choice: Katana}
            - {sort: figure, figure: conjured_rolled, amount: 2 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 2}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Kenjutsu]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: <, right: School Rank}
              rolled: School Rank - Skill Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Kenjutsu]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}

- id: never_alone
  name: Never Alone
  element: fire
  mastery: 1
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: targets}]
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: roll, among: [skill]}], total: giver's Fire}
            - {sort: roll, when: [{sort: is, fact: bare_roll, among: [trait]}], total: giver's Fire}
            - {sort: power, trigger: is_wounded, action: free, steps: [{sort: end}]}
            - {sort: power, trigger: fails, action: free, steps: [{sort: end}]}
          duration: {until: rounds, count: 5}

- id: the_fires_that_cleanse
  name: The Fires That Cleanse
  element: fire
  mastery: 1
  effects:
    - sort: power
      whom: everyone
      reach: 30
      raises: [{buys: range, amount: 5, raises: 2}]
      steps: [{sort: damage, rolled: Fire, kept: Fire, user_takes: half}]

- id: the_raging_forge
  name: The Raging Forge
  element: fire
  mastery: 1
  keywords: [Craft]
  effects:
    - sort: power
      reach: 0
      steps: [{sort: tell, words: 'An ordinary weapon or armor, if unbroken, loses every blemish'}]

- id: disrupt_the_aura
  name: Disrupt the Aura
  element: fire
  mastery: 2
  effects:
    - sort: power
      whom: another
      reach: 50
      raises: [{buys: duration, amount: 720}]
      steps:
        - sort: bestow
          effects: [{sort: switch, switch: cannot, choice: be_healed}]
          duration: {until: minutes, count: 24 * 60}

- id: enticing_dance_of_the_flame
  name: Enticing Dance of the Flame
  element: fire
  mastery: 2
  effects:
    - sort: power
      whom: everyone
      reach: 70
      raises: [{buys: duration}]
      steps:
        - {sort: damage, rolled: 3, kept: 2}
        - sort: bestow
          effects:
            - sort: power
              trigger: round_ends
              action: free
              steps: [{sort: damage, rolled: 2, kept: 1}]
            - {sort: power, name: Leave the flames, action: free, steps: [{sort: end}]}
            - sort: power
              when: [{sort: asked, words: outside a fight}]
              name: Stay a Round in the flames
              action: free
              steps: [{sort: damage, rolled: 2, kept: 1}]
          duration: {until: rounds, count: 1}
        - sort: tell
          'on': self
          words: It fills a 20-foot radius, centered within 50 feet

- id: hurried_steps
  name: Hurried Steps
  element: fire
  mastery: 2
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: figure
              figure: casting_time
              amount: -4
              when: [{sort: is, fact: trait, among: [fire]}]
            - sort: switch
              switch: simple_spells
              amount: 3
              when: [{sort: is, fact: trait, among: [fire]}]
            - sort: power
              trigger: casts
              action: free
              when: [{sort: is, fact: trait, among: [fire]}]
              steps: [{sort: end}]
          duration: {until: rounds, count: 3}

- id: mental_quickness
  name: Mental Quickness
  element: fire
  mastery: 2
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:intelligence', amount: 3}
            - {sort: figure, figure: 'rank:fire', amount: 'min(Intelligence + (3), Agility) - Fire'}
            - {sort: reminder, words: This passes to whoever carries the enchanted item}
          duration: {until: minutes, count: 10}

- id: relentless_heat
  name: Relentless Heat
  element: fire
  mastery: 2
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [melee]}
                - {sort: is, fact: condition, among: [fatigued], of_target: true, negated: true}
              tn: 5
              on_others: true
            - sort: reminder
              words: Melee attackers, hit or miss, then stay Fatigued until their next Turn
            - {sort: reminder, words: An attacker in Full Attack drops to Attack before he rolls}
          duration: {until: rounds, count: 10}

- id: tail_of_the_fire_dragon
  name: Tail of the Fire Dragon
  element: fire
  mastery: 2
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'Lashes 30 feet: roll Agility + twice School Rank, keep Agility'
            - sort: power
              when: [{sort: asked, words: after a hit with the tendril}]
              name: The Fire Dragon's tail burns
              action: free
              whom: foe
              reach: 30
              steps: [{sort: damage, rolled: giver's Fire, kept: giver's Fire}]
          duration: {until: rounds, count: 4}

- id: the_fires_from_within
  name: The Fires from Within
  element: fire
  mastery: 2
  effects:
    - sort: power
      whom: foe
      reach: 100
      raises: [{buys: targets, raises: 2}]
      steps: [{sort: damage, rolled: Fire, kept: Fire}]

- id: ward_of_purity
  name: Ward of Purity
  element: fire
  mastery: 2
  keywords: [Wards]
  effects:
    - sort: power
      reach: 0
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: A 15-foot ward; a minute to draw; must stay visible and unmoved
            - sort: reminder
              words: Tainted or Darkness-ruled intruders must win contested Willpower; he adds 5
            - sort: reminder
              words: Inside, they take his Fire + Insight Rank each Round; no stacking
            - sort: power
              limit: {per: round}
              name: The ward burns
              action: free
              whom: everyone
              steps:
                - {sort: damage, total: giver's Fire + giver's Insight Rank}
          duration: {until: minutes, count: 24 * 60}

- id: breath_of_the_fire_dragon
  name: Breath of the Fire Dragon
  element: fire
  mastery: 3
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: power
              limit: {per: round}
              name: Breathe fire
              action: simple
              whom: everyone
              reach: 15
              steps:
                - {sort: damage, rolled: giver's Fire, kept: giver's Fire, user_takes: none}
            - {sort: switch, switch: cannot, choice: cast}
            - {sort: story, words: 'He cannot speak, and his breath is 5 feet wide'}
          duration: {until: rounds, count: 4}

- id: fiery_wrath
  name: Fiery Wrath
  element: fire
  mastery: 3
  effects:
    - sort: power
      reach: 100
      steps:
        - {sort: tell, words: 'One building, or 50 feet square, burns to ash'}
        - {sort: tell, words: 'The fire spares flesh, never spreads, and yields only to magic'}

- id: haze_of_battle
  name: Haze of Battle
  element: fire
  mastery: 3
  keywords: [Battle]
  effects:
    - sort: power
      whom: foe
      reach: 10
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: bars_stance, choice: attack}
            - {sort: switch, switch: bars_stance, choice: defense}
            - {sort: switch, switch: bars_stance, choice: full_defense}
            - {sort: switch, switch: bars_stance, choice: center}
            - {sort: reminder, words: Goes into Full Attack at once}
            - sort: reminder
              words: Contested Willpower ends it; the caster adds his Fire
              at: round_ends
          duration: {until: rounds, count: 5}
    - sort: power
      name: Haze of Battle (outside a fight)
      whom: another
      reach: 10
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: Is Brash and Contrary; may resist every 10 minutes}
            - {sort: reminder, words: Contested Willpower ends it; the caster adds his Fire}
          duration: {until: minutes, count: 60}

- id: hungry_blade
  name: Hungry Blade
  element: fire
  mastery: 3
  keywords: [Craft]
  effects:
    - sort: power
      whom: anyone
      reach: 50
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: asked, words: with the hungry weapon}
              rolled: 1
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: asked, words: with the hungry weapon}
              explodes_on: 8
            - sort: reminder
              when: [{sort: is, fact: roll, among: [damage]}]
              words: A die explodes on 8 or 9 just once
              at: roll
          duration: {until: rounds, count: 5}

- id: ravenous_swarms
  name: Ravenous Swarms
  element: fire
  mastery: 3
  effects:
    - sort: power
      whom: foe
      reach: 30
      raises: [{buys: duration}]
      steps:
        - {sort: damage, rolled: 4, kept: 3}
        - sort: bestow
          effects:
            - sort: switch
              switch: cannot
              choice: cast_well
              when: [{sort: is, fact: trait, among: [fire]}]
            - sort: power
              trigger: casts
              action: free
              when: [{sort: is, fact: trait, among: [fire]}]
              steps: [{sort: damage, rolled: 3, kept: 3}]
          duration: {until: rounds, count: 5}

- id: shining_light
  name: Shining Light
  element: fire
  mastery: 3
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 30
      raises: [{buys: duration, amount: 2}, {buys: extra, raises: 2, words: '+{amount}k0 damage'}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              when:
                - {sort: is, fact: reach, among: [melee]}
                - {sort: compare, left: Damage, relation: '>=', right: 0}
              trigger: is_hit
              action: free
              whom: anyone
              steps:
                - {sort: damage, rolled: 2 + Extra, kept: 2}
                - {sort: bestow, condition: blinded, duration: {until: round}}
            - sort: power
              when: [{sort: is, fact: reach, among: [melee]}]
              trigger: is_missed
              action: free
              whom: anyone
              steps:
                - {sort: damage, rolled: 2 + Extra, kept: 2}
                - {sort: bestow, condition: blinded, duration: {until: round}}
          duration: {until: rounds, count: 10}

- id: the_fist_of_osanowo
  name: The Fist of Osano-wo
  element: fire
  mastery: 3
  keywords: [Thunder]
  effects:
    - sort: power
      whom: everyone
      reach: 70
      raises: [{buys: range, amount: 10, words: '+{amount} feet of radius'}]
      steps:
        - {sort: damage, rolled: Fire, kept: Fire}
        - sort: tell
          'on': self
          words: Before Raises, it fills a 20-foot radius centered within 50 feet
        - sort: tell
          'on': self
          words: Flimsy or flammable buildings there are destroyed

- id: death_of_flame
  name: Death of Flame
  element: fire
  mastery: 4
  effects:
    - sort: power
      whom: foe
      reach: 100
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:agility', amount: '-min(giver''s Fire, Agility - 1)'}
            - sort: figure
              figure: rank:intelligence
              amount: -min(giver's Fire, Intelligence - 1)
            - {sort: figure, figure: 'rank:fire', amount: '-min(giver''s Fire, Fire - 1)'}
            - sort: reminder
              words: Unless the caster concentrates, winning contested Fire, unreduced, ends this
              at: turn_starts
          duration: {until: rounds, count: 5}

- id: defense_of_the_firestorm
  name: Defense of the Firestorm
  element: fire
  mastery: 4
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: armor_tn, amount: 20}
            - sort: reminder
              words: Wooden weapons and arrows burn up, dealing nothing
              at: is_hit
          duration: {until: rounds, count: 5}

- id: symbol_of_fire
  name: Symbol of Fire
  element: fire
  mastery: 4
  keywords: [Wards]
  effects:
    - sort: power
      reach: 100
      steps:
        - sort: bestow
          effects:
            - sort: power
              name: Someone passes the Symbol of Fire
              action: free
              whom: everyone
              steps:
                - sort: resist
                  roll: {trait: water}
                  against: {trait: fire}
                  if_he_fails:
                    - {sort: damage, rolled: 3, kept: 3}
                    - {sort: bestow, condition: dazed}
                    - {sort: bestow, condition: blinded, duration: {until: rounds, count: 1}}
          duration: {until: ended}
    - {sort: reminder, words: One at a time; never overlapping a Symbol of another Element}
    - {sort: reminder, words: 'Lasts until its surface is destroyed, or anyone recasts it there'}

- id: the_mending_forge
  name: The Mending Forge
  element: fire
  mastery: 4
  keywords: [Craft]
  effects:
    - {sort: power, reach: 0}
    - {sort: reminder, words: 'A minute''s casting restores a broken item, given every piece'}
    - {sort: reminder, words: Fine items and nemuranai need a worthy offering burned}

- id: wall_of_fire
  name: Wall of Fire
  element: fire
  mastery: 4
  effects:
    - sort: power
      reach: 100
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Wall: 10 by 1 by 25 feet; each Raise adds one measure'}
            - sort: power
              name: Touching the Wall of Fire
              action: free
              whom: everyone
              steps: [{sort: damage, rolled: 6, kept: 6}]
            - sort: power
              name: Caught as the Wall of Fire rises
              action: free
              whom: everyone
              steps:
                - sort: resist
                  roll: {trait: reflexes, tn: 20}
                  if_he_fails: [{sort: damage, rolled: 6, kept: 6}]
          duration: {until: minutes, count: 60}

- id: ward_of_thunder
  name: Ward of Thunder
  element: fire
  mastery: 4
  keywords: [Defense, Thunder, Wards]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Within 15 feet of this armor, mundane fire and thunder are harmless
            - sort: reminder
              words: Fire spells aimed there, except the caster's, are at TN +20
          duration: {until: minutes, count: 60}

- id: destructive_wave
  name: Destructive Wave
  element: fire
  mastery: 5
  effects:
    - sort: power
      whom: everyone
      reach: 25
      raises: [{buys: dice, raises: 2}]
      steps: [{sort: damage, rolled: 7, kept: 7, user_takes: none}]

- id: everburning_rage
  name: Everburning Rage
  element: fire
  mastery: 5
  effects:
    - sort: power
      whom: foe
      reach: 25
      raises: [{buys: duration}, {buys: targets}]
      steps:
        - sort: bestow
          effects: [{sort: switch, switch: held_at, choice: down}]
          duration: {until: rounds, count: 1}

- id: follow_the_flame
  name: Follow the Flame
  element: fire
  mastery: 5
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Aims fire at someone seen within 300 feet; later, a Simple Action
            - {sort: reminder, words: 'It travels 75 feet a Round, around obstacles'}
            - sort: power
              name: The flame arrives
              action: free
              whom: foe
              reach: 300
              steps: [{sort: damage, rolled: 6 + Raises, kept: 5}]
            - sort: reminder
              words: Each later Round, half that damage, rounded down, until doused
          duration: {until: rounds, count: 5}

- id: light_of_the_sun
  name: Light of the Sun
  element: fire
  mastery: 5
  keywords: [Jade]
  effects:
    - sort: power
      reach: 100
      steps:
        - sort: bestow
          effects:
            - sort: power
              limit: {per: round}
              name: The sunlight burns nonhumans
              action: free
              whom: everyone
              steps: [{sort: damage, rolled: 2, kept: 2}]
            - sort: power
              limit: {per: round}
              name: The sunlight burns humans
              action: free
              whom: everyone
              steps:
                - sort: damage
                  rolled: 2 + 2 * max(4 - target's Honor Rank, 0) + 2 * min(target's Taint Rank, 1)
                  kept: 2 + max(4 - target's Honor Rank, 0) + 2 * min(target's Taint Rank, 1)
                - sort: bestow
                  when: [{sort: compare, left: target's Honor Rank, relation: <, right: 1}]
                  condition: blinded
                  duration: {until: rounds, count: giver's Fire}
            - sort: reminder
              words: Burn everyone in the 30-foot radius, once each Round
              at: turn_starts
            - {sort: reminder, words: An untainted human whom the Darkness rules takes 2k2 more}
            - {sort: reminder, words: Check that each human has his true Honor on a sheet}
          duration: {until: rounds, count: 10}

- id: wings_of_the_phoenix
  name: Wings of the Phoenix
  element: fire
  mastery: 5
  keywords: [Travel]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'He flies on wings of fire, and lands safely when they fade'}
          duration: {until: rounds, count: 10}
        - {sort: tell, words: 'A Free Action flies him {amount} feet', amount: 10 * Water}
        - {sort: tell, words: 'A Simple Action flies him {amount} feet', amount: 20 * Water}

- id: beam_of_the_inferno
  name: Beam of the Inferno
  element: fire
  mastery: 6
  effects:
    - {sort: power, whom: foe, reach: 200, steps: [{sort: damage, rolled: 10, kept: 10}]}

- id: globe_of_the_everlasting_sun
  name: Globe of the Everlasting Sun
  element: fire
  mastery: 6
  keywords: [Defense]
  effects:
    - sort: power
      reach: 500
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Over a mile, Fire spells are at TN +15'}
            - sort: reminder
              words: Buildings there ignore magical fire; ordinary fires barely spread
          duration: {until: minutes, count: 24 * 60}

- id: the_souls_blade
  name: The Soul's Blade
  element: fire
  mastery: 6
  keywords: [Craft]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, raises: 3}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              when: [{sort: asked, words: with the enchanted weapon}]
              trigger: hits
              action: free
              whom: anyone
              steps: [{sort: bestow, condition: stunned}]
            - sort: reminder
              when: [{sort: is, fact: roll, among: [damage]}]
              words: The enchanted weapon overcomes Invulnerability
              at: roll
          duration: {until: rounds, count: 5}
