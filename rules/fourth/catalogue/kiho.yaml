- id: air_fist
  name: Air Fist
  group: internal
  element: air
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: initiative, amount: 5}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: is, fact: weapon_tag, among: [unarmed]}
              total: -Air
            - sort: reminder
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: weapon_tag, among: [unarmed], negated: true}
              words: Attacking with a weapon ends this kiho at once
              at: roll
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: minutes, count: 24 * 60}

- id: flee_the_darkness
  name: Flee the Darkness
  group: kharmic
  element: air
  mastery: 6
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Gains no Taint or like corruption; his own neither helps nor hinders
            - sort: reminder
              words: Willingly courting Taint, as by maho, ends this and Taints him
            - {sort: switch, switch: only_one, choice: kharmic}
          duration: {until: rounds, count: Air}

- id: the_great_silence
  name: The Great Silence
  group: mystical
  element: air
  mastery: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects: [{sort: reminder, words: Cannot speak, at: turn_starts}]
          duration: {until: rounds, count: Air}

- id: harmony_of_the_mind
  name: Harmony of the Mind
  group: mystical
  element: air
  mastery: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      whom: anyone
      steps: [{sort: resist, roll: {trait: air}, against: {trait: air}}]
    - {sort: reminder, words: 'Winning shows one fact, and another for each Raise'}
    - sort: reminder
      words: 'Facts: best or worst Ring, best skill, dearest Spiritual advantage or disadvantage'
    - {sort: reminder, words: 'Uses each day: his Air'}

- id: riding_the_clouds
  name: Riding the Clouds
  group: mystical
  element: air
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: power
              name: Leap
              action: simple
              steps:
                - {sort: tell, words: 'He leaps up to {amount} feet', amount: 10 * Air}
                - {sort: end}
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: ended}

- id: soul_of_the_four_winds
  name: Soul of the Four Winds
  group: internal
  element: air
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: armor_tn, amount: Insight Rank + Air}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}

- id: stain_upon_the_soul
  name: Stain Upon the Soul
  group: martial
  element: air
  mastery: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: wound_level, among: [Healthy]}]
              tn: min(40, max(3, 5 * (giver's Air - 1)) + 15 * max(giver's Air - 5, 0))
            - sort: roll
              when: [{sort: is, fact: wound_level, among: [Nicked]}]
              tn: max(min(40, max(3, 5 * (giver's Air - 1)) + 15 * max(giver's Air - 5, 0)) - 3, 0)
            - sort: roll
              when: [{sort: is, fact: wound_level, among: [Grazed]}]
              tn: max(min(40, max(3, 5 * (giver's Air - 1)) + 15 * max(giver's Air - 5, 0)) - 5, 0)
            - sort: roll
              when: [{sort: is, fact: wound_level, among: [Hurt]}]
              tn: max(min(40, max(3, 5 * (giver's Air - 1)) + 15 * max(giver's Air - 5, 0)) - 10, 0)
            - sort: roll
              when: [{sort: is, fact: wound_level, among: [Injured]}]
              tn: max(min(40, max(3, 5 * (giver's Air - 1)) + 15 * max(giver's Air - 5, 0)) - 15, 0)
            - sort: roll
              when: [{sort: is, fact: wound_level, among: [Crippled]}]
              tn: max(min(40, max(3, 5 * (giver's Air - 1)) + 15 * max(giver's Air - 5, 0)) - 20, 0)
          duration: {until: rounds, count: Insight Rank + Air}

- id: steal_the_air_dragon
  name: Steal the Air Dragon
  group: kharmic
  element: air
  mastery: 7
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: skill, among: [Stealth]}]
              rolled: Air
              kept: Air
            - {sort: switch, switch: only_one, choice: kharmic}
          duration: {until: minutes, count: Insight Rank}

- id: way_of_the_willow
  name: Way of the Willow
  group: internal
  element: air
  mastery: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Before his Turn, a Void Point interrupts a declared melee attack
            - {sort: reminder, words: 'He then moves away or strikes unarmed, and this ends'}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: minutes, count: 24 * 60}

- id: cleansing_spirit
  name: Cleansing Spirit
  group: internal
  element: earth
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: trait, among: [stamina, earth, willpower]}
                - {sort: is, fact: roll, among: [spell, social, fear, recovery], negated: true}
                - {sort: asked, words: to resist poison or disease}
              rolled: down(Earth / 2)
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}

- id: earthen_fist
  name: Earthen Fist
  group: internal
  element: earth
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: bars_stance, choice: attack}
            - {sort: switch, switch: bars_stance, choice: full_attack}
            - {sort: switch, switch: bars_stance, choice: center}
            - sort: reminder
              words: Missed in melee? May Disarm that foe without Raises, ending this
              at: turn_starts
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: minutes, count: 24 * 60}

- id: earth_needs_no_eyes
  name: Earth Needs No Eyes
  group: internal
  element: earth
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Senses movement on the ground, within Insight Rank × 50 feet
            - sort: reminder
              words: No foe on the ground can surprise or ambush him
              at: scene_starts
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: minutes, count: Earth}

- id: embrace_the_stone
  name: Embrace the Stone
  group: mystical
  element: earth
  mastery: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: twice Earth}
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: rounds, count: Earth}

- id: grasp_of_the_earth_dragon
  name: Grasp of the Earth Dragon
  group: internal
  element: earth
  mastery: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: wound_penalty, amount: -Earth}
            - sort: reminder
              when: [{sort: is, fact: wound_level, among: [Down]}]
              words: Though Down, he still has Simple Actions
              at: turn_starts
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: rounds, count: Earth}

- id: rest_my_brother
  name: Rest, My Brother
  group: martial
  element: earth
  mastery: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: usual
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          'on': self
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [damage]}
                - {sort: is, fact: weapon_tag, among: [unarmed]}
              rolled: target's Taint Rank
          duration: {until: roll}
        - sort: bestow
          when: [{sort: asked, words: the target was once untainted}]
          effects:
            - sort: reminder
              words: His Taint gives him neither benefits nor madness
              at: turn_starts
          duration: {until: rounds, count: Earth}

- id: root_the_mountain
  name: Root the Mountain
  group: internal
  element: earth
  mastery: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: A Knockdown on him needs 2 more Raises}
            - sort: reminder
              words: Whoever would shift or topple him must also win contested Earth
            - {sort: reminder, words: Any Move Action ends this kiho, at: turn_starts}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}

- id: speed_of_the_mountains
  name: Speed of the Mountains
  group: kharmic
  element: earth
  mastery: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: move_water, amount: -2}]
          duration: {until: rounds, count: twice Earth}

- id: way_of_the_earth
  name: Way of the Earth
  group: martial
  element: earth
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: power
              when:
                - {sort: is, fact: condition, among: [grappled]}
                - {sort: asked, words: on the foe who grapples with him}
              trigger: round_ends
              whom: foe
              reach: 0
              steps: [{sort: damage, total: Earth, ignores_reduction: true}]
          duration: {until: minutes, count: Earth}

- id: the_body_is_an_anvil
  name: The Body is an Anvil
  group: mystical
  element: fire
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: power
              when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
              trigger: hits
              whom: anyone
              steps: [{sort: damage, total: Fire, ignores_reduction: true}]
            - sort: power
              when: [{sort: is, fact: weapon_tag, among: [unarmed], of_target: true}]
              trigger: is_hit
              whom: anyone
              steps: [{sort: damage, total: Fire, ignores_reduction: true}]
            - {sort: reminder, words: 'Any other touch also burns, for his Fire in Wounds'}
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: rounds, count: twice Fire}

- id: breaking_flow
  name: Breaking Flow
  group: martial
  element: fire
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Bare blows fully damage anything but metal, and never hurt him
          duration: {until: minutes, count: Fire}

- id: channel_the_fire_dragon
  name: Channel the Fire Dragon
  group: internal
  element: fire
  mastery: 6
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Heat, fire and cold do 2k2 less damage to him'}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: minutes, count: 24 * 60}

- id: dance_of_the_flames
  name: Dance of the Flames
  group: martial
  element: fire
  mastery: 6
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: switch
              when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
              switch: simple_attacks
            - sort: reminder
              words: Ends unless he attacked a foe unarmed this Round
              at: round_ends
          duration: {until: ended}

- id: destinys_strike
  name: Destiny's Strike
  group: martial
  element: fire
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: reach, among: [melee]}]
              words: May strike back unarmed at once, ignoring this blow's Wound penalty
              at: is_hit
            - sort: reminder
              when: [{sort: is, fact: reach, among: [melee]}]
              words: Striking back uses his Turn; if already taken, it is Free
              at: is_hit

- id: falling_star_strike
  name: Falling Star Strike
  group: martial
  element: fire
  mastery: 7
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: usual
      amount: 2
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - {sort: damage, rolled: Fire, kept: Fire, ignores_reduction: true}
        - sort: resist
          roll: {trait: fire}
          against: {trait: fire}
          if_he_fails:
            - {sort: bestow, condition: blinded, duration: {until: minutes, count: 60 * Fire}}

- id: fires_fleeting_speed
  name: Fire's Fleeting Speed
  group: kharmic
  element: fire
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: move_feet, amount: 5}
            - {sort: switch, switch: only_one, choice: kharmic}
          duration: {until: rounds, count: Fire}

- id: flame_fist
  name: Flame Fist
  group: martial
  element: fire
  mastery: 3
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when: [{sort: is, fact: roll, among: [fear, recovery], negated: true}]
              tn: 3 * giver's Fire
          duration: {until: rounds, count: Fire}

- id: unbalance_the_mind
  name: Unbalance the Mind
  group: mystical
  element: fire
  mastery: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps: [{sort: bestow, condition: dazed}]

- id: as_the_breakers
  name: As the Breakers
  group: kharmic
  element: water
  mastery: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when:
        - {sort: is, fact: special, among: [own]}
        - {sort: asked, words: 'he has yet to act, and is new to it this fight'}
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: Has one Simple Action fewer this Round, at: turn_starts}
          duration: {until: round}

- id: buoyed_by_the_kami
  name: Buoyed by the Kami
  group: mystical
  element: water
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Walks on water, while he makes a Simple Move every Round', at: turn_starts}
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: minutes, count: 5}

- id: chi_protection
  name: Chi Protection
  group: martial
  element: water
  mastery: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - {sort: heal, total: Water}
        - sort: bestow
          'on': self
          effects:
            - sort: reminder
              words: Whom he touched heals the monk's Water in Wounds again
              at: turn_starts
          duration: {until: rounds, count: Insight Rank + 1}
    - sort: power
      when: [{sort: asked, words: 'by an atemi on a willing ally'}]
      prices: [{points: void}]
      name: Chi Protection, on an ally
      whom: another
      reach: 0
      steps:
        - {sort: heal, total: Water}
        - sort: bestow
          'on': self
          effects:
            - sort: reminder
              words: Whom he touched heals the monk's Water in Wounds again
              at: turn_starts
          duration: {until: rounds, count: Insight Rank + 1}

- id: freezing_the_lifeblood
  name: Freezing the Lifeblood
  group: martial
  element: water
  mastery: 7
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: cannot, choice: act}
            - {sort: switch, switch: flat_armor_tn}
          duration: {until: rounds, count: Insight Rank}

- id: partaking_the_waves
  name: Partaking the Waves
  group: internal
  element: water
  mastery: 6
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: Water}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: rounds, count: twice Water}

- id: ride_the_water_dragon
  name: Ride the Water Dragon
  group: kharmic
  element: water
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: power, trigger: round_ends, steps: [{sort: heal, total: Water}]}
            - {sort: switch, switch: only_one, choice: kharmic}
          duration: {until: rounds, count: Insight Rank}

- id: slap_the_wave
  name: Slap the Wave
  group: mystical
  element: water
  mastery: 7
  effects:
    - sort: power
      when: [{sort: asked, words: 'clapping and shouting, at all ahead within Water × 5 feet'}]
      prices: [{points: void}]
      action: free
      whom: everyone
      steps:
        - sort: resist
          roll: {trait: water}
          against: {trait: water}
          if_he_fails: [{sort: bestow, condition: dazed}]

- id: waves_in_all_things
  name: Waves in All Things
  group: mystical
  element: water
  mastery: 4
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: An unarmed blow travels Water × 10 feet through ground or water
            - {sort: reminder, words: Its one foe must touch the same; it gives away his hiding}
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: ended}

- id: banish_all_shadows
  name: Banish All Shadows
  group: kharmic
  element: void
  mastery: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Ignores his dearest disadvantage that is neither Spiritual nor Social
              at: roll
          duration: {until: rounds, count: Void}
    - sort: power
      when: [{sort: asked, words: by an atemi strike}]
      prices: [{points: void}]
      name: Banish All Shadows, on an ally
      whom: ally
      reach: 0
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Ignores his dearest disadvantage that is neither Spiritual nor Social
              at: roll
          duration: {until: rounds, count: Void}

- id: death_touch
  name: Death Touch
  group: mystical
  element: void
  mastery: 7
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Land an atemi three Rounds running, then pay another Void Point
              at: turn_starts
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: rounds, count: 3}
    - {sort: reminder, words: 'Victim''s Rings fall 1 hourly, by the monk''s Insight Rank at most'}
    - {sort: reminder, words: 'At Ring 0: catatonic, and three contests of his undiminished Void'}
    - {sort: reminder, words: 'He dies only by losing all three, each by 5 or more'}

- id: eight_directions_awareness
  name: Eight Directions Awareness
  group: mystical
  element: void
  mastery: 5
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'He senses all life, and anything hidden, within Void × 10 feet'}
            - {sort: switch, switch: only_one, choice: mystical}
          duration: {until: ended}

- id: silent_solace
  name: Silent Solace
  group: kharmic
  element: void
  mastery: 5
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
    - sort: power
      when: [{sort: is, fact: special, among: [own]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: roll, among: [spell]}]
              words: Each spell costs a second slot
              at: roll
          duration: {until: rounds, count: Void}

- id: song_of_the_world
  name: Song of the World
  group: kharmic
  element: void
  mastery: 3
  effects:
    - sort: power
      prices: [{points: void}]
      action: free
      whom: foe
      reach: 50
      steps:
        - sort: resist
          roll: {trait: void}
          against: {trait: void}
          if_he_fails:
            - {sort: bestow, effects: [{sort: figure, figure: initiative, amount: -5}]}
            - {sort: bestow, 'on': self, effects: [{sort: figure, figure: initiative, amount: 5}]}

- id: spin_the_kharmic_wheel
  name: Spin the Kharmic Wheel
  group: kharmic
  element: void
  mastery: 8
  effects:
    - sort: power
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps: [{sort: gain, 'on': self, points: void, amount: -Void}]
    - sort: reminder
      words: Swap one of the victim's Social, Spiritual or Mental disadvantages at random
    - {sort: reminder, words: 'The new one is of those sorts, same price; GM may pick'}

- id: touch_the_void_dragon
  name: Touch the Void Dragon
  group: internal
  element: void
  mastery: 4
  effects:
    - sort: power
      when: [{sort: asked, words: 'in mountains, or where Earth prevails'}]
      prices: [{points: void}]
      name: 'Touch the Void Dragon: Earth'
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:earth', amount: 1}
            - {sort: figure, figure: 'rank:stamina', amount: 1}
            - {sort: figure, figure: 'rank:willpower', amount: 1}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: 'by the sea, or where Water prevails'}]
      prices: [{points: void}]
      name: 'Touch the Void Dragon: Water'
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:water', amount: 1}
            - {sort: figure, figure: 'rank:strength', amount: 1}
            - {sort: figure, figure: 'rank:perception', amount: 1}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: 'on plains, or where Air prevails'}]
      prices: [{points: void}]
      name: 'Touch the Void Dragon: Air'
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:air', amount: 1}
            - {sort: figure, figure: 'rank:reflexes', amount: 1}
            - {sort: figure, figure: 'rank:awareness', amount: 1}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: 'in desert, or where Fire prevails'}]
      prices: [{points: void}]
      name: 'Touch the Void Dragon: Fire'
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:fire', amount: 1}
            - {sort: figure, figure: 'rank:agility', amount: 1}
            - {sort: figure, figure: 'rank:intelligence', amount: 1}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}
    - sort: power
      when: [{sort: asked, words: where Void prevails}]
      prices: [{points: void}]
      name: 'Touch the Void Dragon: Void'
      action: free
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:void', amount: 1}
            - {sort: switch, switch: only_one, choice: internal}
          duration: {until: ended}

- id: to_the_last_breath
  name: To the Last Breath
  group: kharmic
  element: void
  mastery: 3
  effects:
    - sort: power
      when: [{sort: asked, words: the target has not had it twice today}]
      prices: [{points: void}]
      action: free
      whom: anyone
      reach: 20
      steps:
        - sort: bestow
          effects:
            - {sort: power, trigger: turn_starts, steps: [{sort: gain, points: void}, {sort: end}]}
          duration: {until: ended}

- id: void_fist
  name: Void Fist
  group: martial
  element: void
  mastery: 4
  effects:
    - sort: switch
      when: [{sort: is, fact: weapon_tag, among: [unarmed]}]
      switch: special_attack
      choice: harmless
      amount: 1
    - sort: power
      when: [{sort: is, fact: special, among: [own]}, {sort: asked, words: the foe has Void Points}]
      prices: [{points: void}]
      trigger: hits
      whom: foe
      steps: [{sort: gain, 'on': self, points: void, amount: 2}]
