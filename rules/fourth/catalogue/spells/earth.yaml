- id: armor_of_earth
  name: Armor of Earth
  element: earth
  mastery: 1
  keywords: [Battle, Defense]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 2}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: giver's Earth + giver's School Rank}
            - {sort: figure, figure: move_water, amount: -1}
          duration: {until: rounds, count: 10}

- id: courage_of_the_seven_thunders
  name: Courage of the Seven Thunders
  element: earth
  mastery: 1
  keywords: [Battle]
  effects:
    - sort: power
      whom: anyone
      count: School Rank
      reach: 30
      raises: [{buys: duration}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [fear]}
                - {sort: compare, left: Taint Rank, relation: <, right: 1}
                - sort: is
                  fact: clan
                  among: [Crab, Crane, Dragon, Lion, Phoenix, Scorpion, Unicorn]
              rolled: 5
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [fear]}
                - {sort: compare, left: Taint Rank, relation: <, right: 1}
                - sort: is
                  fact: clan
                  among: [Crab, Crane, Dragon, Lion, Phoenix, Scorpion, Unicorn]
                  negated: true
              rolled: 3
          duration: {until: minutes, count: 10}
    - {sort: reminder, words: 'Cast jointly: targets equal all School Ranks plus the best Earth'}

- id: earths_stagnation
  name: Earth's Stagnation
  element: earth
  mastery: 1
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: duration, amount: 2}, {buys: range, amount: 10}, {buys: targets, most: 3}]
      steps:
        - sort: bestow
          effects:
            - {sort: roll, when: [{sort: is, fact: trait, among: [agility]}], rolled: -2}
            - {sort: figure, figure: move_water, amount: -1}
          duration: {until: rounds, count: 6}

- id: earths_touch
  name: Earth's Touch
  element: earth
  mastery: 1
  keywords: [Defense]
  effects:
    - sort: power
      name: Earth's Touch (Stamina)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2, most: 2}]
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: 'rank:stamina', amount: 1}]
          duration: {until: minutes, count: 60}
    - sort: power
      name: Earth's Touch (Willpower)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2, most: 2}]
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: 'rank:willpower', amount: 1}]
          duration: {until: minutes, count: 60}

- id: elemental_ward
  name: Elemental Ward
  element: earth
  mastery: 1
  keywords: [Wards]
  effects:
    - sort: power
      name: Elemental Ward (Air)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: is, fact: trait, among: [air]}
                - {sort: is, fact: keyword, among: [Maho], negated: true}
              tn: 5 * giver's School Rank
              on_others: true
          duration: {until: minutes, count: 60}
    - sort: power
      name: Elemental Ward (Earth)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: is, fact: trait, among: [earth]}
                - {sort: is, fact: keyword, among: [Maho], negated: true}
              tn: 5 * giver's School Rank
              on_others: true
          duration: {until: minutes, count: 60}
    - sort: power
      name: Elemental Ward (Fire)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: is, fact: trait, among: [fire]}
                - {sort: is, fact: keyword, among: [Maho], negated: true}
              tn: 5 * giver's School Rank
              on_others: true
          duration: {until: minutes, count: 60}
    - sort: power
      name: Elemental Ward (Water)
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: is, fact: trait, among: [water]}
                - {sort: is, fact: keyword, among: [Maho], negated: true}
              tn: 5 * giver's School Rank
              on_others: true
          duration: {until: minutes, count: 60}

- id: jade_strike
  name: Jade Strike
  element: earth
  mastery: 1
  keywords: [Jade, Thunder]
  effects:
    - sort: power
      whom: anyone
      reach: 100
      raises: [{buys: rolled}, {buys: range, amount: 10}, {buys: targets, most: 4}]
      steps:
        - sort: damage
          when: [{sort: compare, left: target's Taint Rank, relation: '>=', right: 1}]
          rolled: 3
          kept: 3

- id: jurojins_balm
  name: Jurojin's Balm
  element: earth
  mastery: 1
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2, most: 4}]
      steps:
        - sort: bestow
          effects:
            - sort: reroll
              when:
                - {sort: is, fact: trait, among: [stamina]}
                - {sort: asked, words: to resist poison}
              keeps: second
              needs_a_failure: true
              rolled: 2
            - {sort: story, words: 'He is sober, and cannot get drunk'}
          duration: {until: minutes, count: 60}

- id: minor_binding
  name: Minor Binding
  element: earth
  mastery: 1
  keywords: [Craft]
  effects:
    - sort: power
      when: [{sort: asked, words: 'on a Shadowlands creature: not Lost, an Oni Lord or its spawn'}]
      whom: foe
      reach: 60
      raises: [{buys: duration, amount: 60}, {buys: range, amount: 20}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: target's Earth, relation: <=, right: 3}]
          effects:
            - {sort: switch, switch: cannot, choice: act}
            - {sort: switch, switch: flat_armor_tn}
          duration: {until: minutes, count: 120}

- id: soul_of_stone
  name: Soul of Stone
  element: earth
  mastery: 1
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack, spell], negated: true}
                - {sort: asked, words: to resist desire or emotional manipulation}
              rolled: 3
            - sort: roll
              when:
                - {sort: is, fact: trait, among: [awareness]}
                - {sort: asked, words: to influence others}
              rolled: -1
          duration: {until: minutes, count: 60}

- id: tetsubo_of_earth
  name: Tetsubo of Earth
  element: earth
  mastery: 1
  keywords: [Craft, Jade]
  effects:
    - sort: power
      raises:
        - {buys: duration, amount: 5}
        - {buys: extra, words: '+{amount}k0 damage'}
        - {buys: form}
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: conjures, choice: Tetsubo}
            - {sort: figure, figure: conjured_rolled, amount: 2 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 2}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Heavy Weapons]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: <, right: School Rank}
              rolled: School Rank - Skill Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Heavy Weapons]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: maneuver, among: [knockdown]}
                - {sort: compare, left: Heavy Weapons, relation: '>=', right: 1}
                - {sort: is, fact: weapon_tag, among: [conjured]}
              free_raises: 1
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}
    - sort: power
      name: Tetsubo of Earth (for an ally)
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
            - {sort: switch, switch: conjures, choice: Tetsubo}
            - {sort: figure, figure: conjured_rolled, amount: 2 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 2}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Heavy Weapons]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: <, right: School Rank}
              rolled: School Rank - Skill Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Heavy Weapons]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}

- id: be_the_mountain
  name: Be the Mountain
  element: earth
  mastery: 2
  keywords: [Defense]
  effects:
    - sort: power
      whom: ally
      reach: 30
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: 'min(5 * giver''s School Rank, 20)'}
            - {sort: switch, switch: no_move, choice: simple}
          duration: {until: rounds, count: 4}

- id: earth_becomes_sky
  name: Earth Becomes Sky
  element: earth
  mastery: 2
  keywords: [Jade, Thunder]
  effects:
    - sort: power
      whom: another
      reach: 100
      raises: [{buys: rolled}, {buys: targets}]
      steps:
        - {sort: damage, rolled: 'max(Earth + 1 - Targets, 1)', kept: 'max(Earth + 1 - Targets, 1)'}
    - sort: power
      name: Earth Becomes Sky (jade)
      whom: another
      reach: 100
      raises_needed: 2
      raises: [{buys: rolled}, {buys: targets}]
      steps:
        - {sort: tell, words: The boulders are jade}
        - sort: damage
          when: [{sort: picked, words: pierced by jade, negated: true}]
          rolled: max(Earth + 1 - Targets, 1)
          kept: max(Earth + 1 - Targets, 1)
        - sort: damage
          when: [{sort: picked, words: pierced by jade}]
          rolled: max(Earth + 1 - Targets, 1)
          kept: max(Earth + 1 - Targets, 1)
          ignores_reduction: true

- id: embrace_of_kenrojijin
  name: Embrace of Kenro-ji-jin
  element: earth
  mastery: 2
  keywords: [Travel]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 30}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Moves freely through earth, seeing 100 yards; surfacing ends it
            - {sort: reminder, words: 'Cannot attack, cast at, hear or address anyone above ground'}
          duration: {until: minutes, count: 60}

- id: force_of_will
  name: Force of Will
  element: earth
  mastery: 2
  keywords: [Battle]
  effects:
    - sort: power
      whom: anyone
      reach: 50
      raises: [{buys: duration, most: 2}]
      steps:
        - sort: bestow
          effects: [{sort: switch, switch: held_at, choice: unhurt}]
          duration: {until: rounds, count: 2}

- id: grasp_of_earth
  name: Grasp of Earth
  element: earth
  mastery: 2
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: duration}, {buys: range, amount: 5}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              name: Break from the Grasp of Earth
              roll: {trait: strength, tn: 5 * giver's Earth}
              steps: [{sort: end}]
            - {sort: switch, switch: no_move, choice: free}
            - {sort: switch, switch: slowed, amount: 3}
          duration: {until: rounds, count: 5}

- id: hands_of_clay
  name: Hands of Clay
  element: earth
  mastery: 2
  keywords: [Travel]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Climbs sheer surfaces at half speed; ceilings, 3 feet per Simple Action
          duration: {until: minutes, count: 10}

- id: the_mountains_feet
  name: The Mountain's Feet
  element: earth
  mastery: 2
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 20
      raises: [{buys: duration, amount: 30}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: power
              when: [{sort: is, fact: maneuver, among: [knockdown]}]
              trigger: is_hit
              action: free
              steps:
                - sort: bestow
                  effects:
                    - sort: roll
                      when:
                        - {sort: is, fact: roll, among: [contest]}
                        - {sort: is, fact: maneuver, among: [knockdown]}
                      rolled: 3
                  duration: {until: roll}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [contest]}
                - {sort: is, fact: trait, among: [strength]}
                - {sort: asked, words: to resist a Knockdown}
              rolled: 3
            - sort: reminder
              words: Spells that topple or lift him must beat the caster's Earth, contested
          duration: {until: minutes, count: 60}

- id: wholeness_of_the_world
  name: Wholeness of the World
  element: earth
  mastery: 2
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 20
      raises: [{buys: duration}, {buys: range, amount: 5}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects: [{sort: switch, switch: immune, choice: change}]
          duration: {until: minutes, count: 10}

- id: bonds_of_ningendo
  name: Bonds of Ningen-do
  element: earth
  mastery: 3
  keywords: [Wards]
  effects:
    - sort: power
      whom: another
      reach: 500
      raises: [{buys: range, amount: 10}, {buys: targets, raises: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Banished to its realm, or bound to obey, as the caster chose
            - {sort: reminder, words: A suicidal order frees a bound spirit}
          duration: {until: minutes, count: (30 + Raises) * 24 * 60}
    - sort: reminder
      words: Only on spirits of Chikushudo, Sakkaku, Toshigoku, Yume-do or Gaki-do
    - {sort: reminder, words: 'Takes 10 minutes, one less per helper, at least 1'}

- id: earth_kamis_blessing
  name: Earth Kami's Blessing
  element: earth
  mastery: 3
  keywords: [Battle]
  effects:
    - sort: power
      whom: anyone
      reach: 20
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: level_wounds, amount: 2}
            - sort: roll
              when: [{sort: is, fact: trait, among: [earth, stamina, willpower]}]
              rolled: 1
              kept: 1
          duration: {until: minutes, count: 10}

- id: earths_protection
  name: Earth's Protection
  element: earth
  mastery: 3
  keywords: [Defense, Wards]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'Hostile Air, Fire and Water spells reaching within 10 feet: TN +10'
            - {sort: reminder, words: 'Their damage there loses 1k1, down to 1k1'}
            - {sort: reminder, words: 'Two Raises: another 1k1 off, or 5 feet more, to 30'}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: purge_the_taint
  name: Purge the Taint
  element: earth
  mastery: 3
  keywords: [Jade]
  effects:
    - {sort: power, reach: 50, raises: [{buys: range, amount: 10}]}
    - {sort: reminder, words: 'An hour''s ritual cleanses land, plants and objects within 50 feet'}
    - sort: reminder
      words: Not creatures, obsidian or great artifacts; afterwards casting there is TN +15

- id: sharing_the_strength_of_many
  name: Sharing the Strength of Many
  element: earth
  mastery: 3
  effects:
    - sort: power
      whom: anyone
      count: 6
      reach: 30
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: roll, among: [spell, damage, initiative], negated: true}]
              words: Add the group's lowest Earth to Ring, Trait and Skill totals
              at: roll
          duration: {until: rounds, count: 5}

- id: strength_of_the_crow
  name: Strength of the Crow
  element: earth
  mastery: 3
  keywords: [Jade]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration, amount: 60}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: trait, among: [earth, stamina, willpower]}
                - {sort: is, fact: roll, among: [attack, spell], negated: true}
                - {sort: asked, words: 'to resist new Taint from outside, not from casting maho'}
              rolled: 5
              kept: 5
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: is, fact: keyword, among: [Maho]}
              tn: 10
              on_others: true
          duration: {until: minutes, count: 60 * School Rank}

- id: the_wolfs_mercy
  name: The Wolf's Mercy
  element: earth
  mastery: 3
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: range, amount: 10}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: compare, left: Taint Rank, relation: <, right: 1}]
              figure: rank:earth
              amount: -min(1, Earth - 1)
            - sort: figure
              when: [{sort: compare, left: Taint Rank, relation: '>=', right: 1}]
              figure: rank:earth
              amount: -min(2, Earth - 1)
            - {sort: figure, figure: 'rank:strength', amount: -1}
            - sort: figure
              figure: rank:water
              amount: min(Strength + (-1), Perception) - Water
          duration: {until: rounds, count: 10}

- id: armor_of_the_emperor
  name: Armor of the Emperor
  element: earth
  mastery: 4
  keywords: [Defense]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 2}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Each damage die counts School Rank less, down to 0
              at: is_hit
            - {sort: reminder, words: Enemy spells' damage dice are lessened likewise}
          duration: {until: rounds, count: 5}

- id: essence_of_earth
  name: Essence of Earth
  element: earth
  mastery: 4
  keywords: [Battle]
  effects:
    - sort: power
      whom: anyone
      reach: 20
      raises:
        - {buys: duration}
        - {buys: range, amount: 5}
        - {buys: targets, raises: 2}
        - {buys: extra, raises: 2, most: 2, words: '+{amount} Earth'}
      steps:
        - sort: bestow
          effects: [{sort: figure, figure: 'rank:earth', amount: 1 + Extra}]
          duration: {until: rounds, count: 10}

- id: symbol_of_earth
  name: Symbol of Earth
  element: earth
  mastery: 4
  keywords: [Wards]
  effects:
    - {sort: power, reach: 0}
    - sort: reminder
      words: Passers contest Air against his Earth; losers roll Strength against casting total
    - sort: reminder
      words: 'Failing that: Prone and Stunned; the Tainted take 2k2, +1k0 per Raise'
    - {sort: reminder, words: One at a time; never overlapping a Symbol of another Element}
    - {sort: reminder, words: 'Lasts until its surface is destroyed, or anyone recasts it there'}

- id: tomb_of_jade
  name: Tomb of Jade
  element: earth
  mastery: 4
  keywords: [Jade]
  effects:
    - sort: power
      whom: anyone
      reach: 50
      raises: [{buys: range, amount: 10}]
      steps:
        - sort: resist
          when: [{sort: compare, left: target's Taint Rank, relation: '>=', right: 1}]
          roll: {trait: earth}
          against: {trait: earth}
          if_he_fails:
            - {sort: damage, rolled: 2, kept: 2}
            - sort: bestow
              'on': self
              effects:
                - sort: power
                  limit: {per: round}
                  name: Tomb of Jade goes on
                  action: free
                  whom: anyone
                  steps:
                    - sort: resist
                      roll: {trait: earth}
                      against: {trait: earth}
                      if_he_fails: [{sort: damage, rolled: 2, kept: 2}]
                      if_he_resists: [{sort: end, 'on': self}]
                - sort: reminder
                  words: Repeat the contest each Round, on the same victim, while concentrating
                  at: turn_starts
              duration: {until: ended}
    - {sort: reminder, words: 'The victim is briefly held; if slain, becomes jade for a day'}
    - {sort: reminder, words: Each spare Raise gives the caster +1k1 in the contests}

- id: wall_of_earth
  name: Wall of Earth
  element: earth
  mastery: 4
  keywords: [Defense]
  effects:
    - sort: power
      reach: 100
      raises:
        - {buys: duration}
        - {buys: range, amount: 10}
        - {buys: story, amount: 1, words: '+{amount} to its height in feet'}
        - {buys: story, amount: 10, words: '+{amount} feet of width'}
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'A shaped wall, up to 10 feet high and 100 wide'}
            - {sort: reminder, words: Breaking it takes Strength against 5 x (Earth + School Rank)}
          duration: {until: minutes, count: 10}

- id: earthquake
  name: Earthquake
  element: earth
  mastery: 5
  effects:
    - sort: power
      whom: everyone
      reach: 5280
      raises:
        - {buys: duration, raises: 2}
        - {buys: story, amount: 500, words: '+{amount} yards of radius'}
      steps:
        - {sort: damage, rolled: 2, kept: 1, user_takes: none}
        - {sort: damage, when: [{sort: picked, words: indoors}], rolled: 6, kept: 6}
        - sort: damage
          'on': self
          when: [{sort: asked, words: if the caster is indoors}]
          rolled: 6
          kept: 6
        - {sort: bestow, condition: prone}
        - sort: bestow
          condition: stunned
          effects: [{sort: switch, switch: no_recovery}]
          duration: {until: minutes, count: 1}
        - {sort: tell, 'on': self, words: 'Wooden buildings fall, and stone ones crack'}

- id: major_binding
  name: Major Binding
  element: earth
  mastery: 5
  keywords: [Jade, Wards]
  effects:
    - sort: power
      when: [{sort: asked, words: 'on the Lost, a Shadowlands creature or a Tainted spirit'}]
      whom: foe
      reach: 100
      raises: [{buys: duration, amount: 60}, {buys: range, amount: 50}]
      steps:
        - sort: resist
          roll: {trait: earth}
          against: {trait: earth}
          if_he_fails:
            - sort: bestow
              effects:
                - {sort: switch, switch: cannot, choice: act}
                - {sort: reminder, words: 'Held in jade manacles, helpless'}
              duration: {until: minutes, count: 720}
    - {sort: reminder, words: 'Takes 10 minutes, one less per helper, at least 1'}
    - {sort: reminder, words: Helpers add their Earth to the caster's in the contest}

- id: strike_at_the_roots
  name: Strike at the Roots
  element: earth
  mastery: 5
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises:
        - {buys: duration}
        - {buys: range, amount: 10}
        - {buys: targets, raises: 2}
        - {buys: extra, words: '+{amount}k{amount} in the contest'}
      steps:
        - sort: resist
          roll: {trait: earth}
          against: {trait: earth}
          rolled: Extra
          kept: Extra
          if_he_fails:
            - sort: bestow
              effects: [{sort: figure, figure: 'rank:earth', amount: 1 - Earth}]
              duration: {until: rounds, count: 3}

- id: the_kamis_strength
  name: The Kami's Strength
  element: earth
  mastery: 5
  keywords: [Battle]
  effects:
    - sort: power
      name: The Kami's Strength (Stamina)
      whom: anyone
      reach: 30
      raises: [{buys: duration}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: 20}
            - {sort: figure, figure: 'rank:strength', amount: giver's Earth}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength + (giver''s Earth), Perception) - Water'
            - {sort: figure, figure: 'rank:stamina', amount: giver's Earth}
            - sort: figure
              figure: 'rank:earth'
              amount: 'min(Stamina + (giver''s Earth), Willpower) - Earth'
            - {sort: switch, switch: no_move, choice: simple}
          duration: {until: rounds, count: 5}
    - sort: power
      name: The Kami's Strength (Reflexes)
      whom: anyone
      reach: 30
      raises: [{buys: duration}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: 20}
            - {sort: figure, figure: 'rank:strength', amount: giver's Earth}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength + (giver''s Earth), Perception) - Water'
            - {sort: figure, figure: 'rank:reflexes', amount: giver's Earth}
            - sort: figure
              figure: 'rank:air'
              amount: 'min(Reflexes + (giver''s Earth), Awareness) - Air'
            - {sort: switch, switch: no_move, choice: simple}
          duration: {until: rounds, count: 5}
    - sort: power
      name: The Kami's Strength (Agility)
      whom: anyone
      reach: 30
      raises: [{buys: duration}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: reduction, amount: 20}
            - {sort: figure, figure: 'rank:strength', amount: giver's Earth}
            - sort: figure
              figure: 'rank:water'
              amount: 'min(Strength + (giver''s Earth), Perception) - Water'
            - {sort: figure, figure: 'rank:agility', amount: giver's Earth}
            - sort: figure
              figure: 'rank:fire'
              amount: 'min(Agility + (giver''s Earth), Intelligence) - Fire'
            - {sort: switch, switch: no_move, choice: simple}
          duration: {until: rounds, count: 5}

- id: the_kamis_will
  name: The Kami's Will
  element: earth
  mastery: 5
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 30
      raises: [{buys: duration}, {buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: 'rank:willpower', amount: giver's Earth}
            - sort: figure
              figure: 'rank:earth'
              amount: 'min(Willpower + (giver''s Earth), Stamina) - Earth'
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [spell]}
                - {sort: is, fact: keyword, among: [Maho], negated: true}
              rolled: -(giver's Earth)
              kept: -(giver's Earth)
              on_others: true
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [social]}
                - {sort: is, fact: roll, among: [skill]}
              rolled: -(giver's Earth)
          duration: {until: rounds, count: 10}

- id: essence_of_jade
  name: Essence of Jade
  element: earth
  mastery: 6
  keywords: [Defense, Jade]
  effects:
    - sort: power
      whom: anyone
      reach: 30
      raises: [{buys: duration}, {buys: range, amount: 5}, {buys: targets, raises: 2, most: 2}]
      steps:
        - sort: bestow
          when: [{sort: compare, left: target's Taint Rank, relation: <, right: 1}]
          effects: [{sort: reminder, words: 'Gains no Taint, and no maho affects him'}]
          duration: {until: rounds, count: 10}
    - {sort: reminder, words: 'Fails on anyone with a Taint Rank, which the caster learns'}

- id: power_of_the_earth_dragon
  name: Power of the Earth Dragon
  element: earth
  mastery: 6
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 50
      raises: [{buys: duration}, {buys: range, amount: 10}, {buys: targets}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Absorbs all damage, up to 100 Wounds, +10 per Raise; not nemuranai
              at: is_hit
            - {sort: reminder, words: Absorbs spells and other harm too; ends when used up}
          duration: {until: minutes, count: 10}

- id: prison_of_earth
  name: Prison of Earth
  element: earth
  mastery: 6
  keywords: [Wards]
  effects:
    - sort: power
      when:
        - {sort: asked, words: 'on a Tainted nonhuman, or one from Toshigoku, Jigoku or Gaki-do'}
        - {sort: asked, words: with a gem or pearl to hold it}
      whom: foe
      reach: 30
      raises: [{buys: range, amount: 5}, {buys: extra, words: '+{amount}k{amount} in the contest'}]
      steps:
        - sort: resist
          roll: {trait: willpower}
          against: {trait: willpower}
          rolled: Extra
          kept: Extra
          if_he_fails:
            - sort: bestow
              effects:
                - {sort: switch, switch: cannot, choice: act}
                - {sort: story, words: 'He is bodiless within the gem, until it is destroyed'}
              duration: {until: ended}

- id: rise_earth
  name: Rise, Earth
  element: earth
  mastery: 6
  effects:
    - sort: power
      reach: 30
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'A kami serves: physical Traits, DR and Earth for Wounds equal Earth'
            - sort: reminder
              words: Jiujutsu is Earth; Invulnerable; no Wound penalties; dispelled when Wounds fill
            - {sort: reminder, words: Moves Earth x5 feet; no Simple Moves within 20 feet of it}
            - sort: reminder
              words: Carries 1,000 pounds; smashes timber, and stone a foot thick
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}
