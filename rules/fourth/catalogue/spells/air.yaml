- id: blessed_wind
  name: Blessed Wind
  element: air
  mastery: 1
  keywords: [Defense]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: reach, among: [ranged]}]
              figure: armor_tn
              amount: 15
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [ranged]}
                - {sort: asked, words: when the attack is magical}
              tn: -15
              on_others: true
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}
    - sort: power
      name: Blessed Wind (on another)
      whom: anyone
      raises_needed: 3
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: reach, among: [ranged]}]
              figure: armor_tn
              amount: 15
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [ranged]}
                - {sort: asked, words: when the attack is magical}
              tn: -15
              on_others: true
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: by_the_light_of_the_moon
  name: By the Light of the Moon
  element: air
  mastery: 1
  effects:
    - sort: power
      raises: [{buys: duration}, {buys: story, amount: 5, words: '+{amount} feet of radius'}]
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'He alone sees objects hidden without magic, within 20 feet'}
          duration: {until: minutes, count: 1}

- id: cloak_of_night
  name: Cloak of Night
  element: air
  mastery: 1
  keywords: [Illusion]
  effects:
    - sort: power
      reach: 0
      raises: [{buys: duration, amount: 60}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: One lifeless object smaller than he is invisible, though still tangible
            - {sort: reminder, words: Higher Mastery spells see it; equal ones need contested Air}
          duration: {until: minutes, count: 60}

- id: legacy_of_kazenokami
  name: Legacy of Kaze-no-Kami
  element: air
  mastery: 1
  keywords: [Craft]
  effects:
    - sort: power
      raises:
        - {buys: extra, amount: 10, words: '+{amount} miles'}
        - {buys: story, words: '+{amount} recipient(s)'}
      steps:
        - sort: tell
          words: A bird flies up to {amount} miles with a minute's message
          amount: 10 * School Rank + Extra
        - {sort: tell, words: 'It whispers to someone he knows, waiting a week if shut out'}
        - {sort: tell, words: 'Any harm destroys it; with nobody in range, it flies off'}

- id: natures_touch
  name: Nature's Touch
  element: air
  mastery: 1
  effects:
    - sort: power
      reach: 10
      raises: [{buys: range, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: One natural animal understands him, while he keeps talking only to it
          duration: {until: ended}

- id: tempest_of_air
  name: Tempest of Air
  element: air
  mastery: 1
  keywords: [Thunder]
  effects:
    - sort: power
      whom: everyone
      reach: 75
      raises:
        - {buys: rolled}
        - {buys: range, amount: 5}
        - {buys: extra, amount: 5, words: '+{amount} in the contest'}
        - {buys: story, amount: 5, words: '+{amount} feet on the cone''s 15-foot width'}
      steps:
        - {sort: damage, rolled: 1, kept: 1, user_takes: none}
        - sort: resist
          roll: {trait: earth}
          against: {trait: air}
          total: Extra
          if_he_fails: [{sort: bestow, condition: prone}]

- id: to_seek_the_truth
  name: To Seek the Truth
  element: air
  mastery: 1
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: A temporary mental or social penalty is lifted; never a Disadvantage
          duration: {until: minutes, count: 5}
    - {sort: reminder, words: Add the Rank or Mastery of the penalty's source to casting TN}

- id: token_of_memory
  name: Token of Memory
  element: air
  mastery: 1
  keywords: [Craft, Illusion]
  effects:
    - sort: power
      reach: 10
      raises:
        - {buys: duration, amount: 60}
        - {buys: story, amount: 1, words: '+{amount} to the cubic feet'}
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: A motionless, insubstantial image of one object, a cubic foot at most
            - sort: reminder
              words: 'Copying a particular object: one Raise; owner''s Perception contests the casting total'
          duration: {until: minutes, count: 60}

- id: way_of_deception
  name: Way of Deception
  element: air
  mastery: 1
  keywords: [Illusion]
  effects:
    - sort: power
      reach: 20
      raises:
        - {buys: range, amount: 5}
        - {buys: story, raises: 2, words: '+{amount} double(s)'}
        - {buys: story, raises: 2, most: 1, words: a double that stays behind while he concentrates}
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: A double mirrors his moves, and vanishes if he leaves its range
            - sort: power
              name: Stop concentrating on the double
              action: free
              steps:
                - sort: bestow
                  effects:
                    - sort: story
                      words: A double mirrors his moves, and vanishes if he leaves its range
                  duration: {until: minutes, count: 5}
                - {sort: end}
          duration: {until: ended}

- id: yari_of_air
  name: Yari of Air
  element: air
  mastery: 1
  keywords: [Craft, Thunder]
  effects:
    - sort: power
      raises:
        - {buys: duration, amount: 5}
        - {buys: extra, words: '+{amount}k0 damage'}
        - {buys: form}
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: conjures, choice: Yari}
            - {sort: figure, figure: conjured_rolled, amount: 1 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 1}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Spears]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
              rolled: School Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Spears]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: maneuver, among: [feint, damage]}
                - {sort: compare, left: Spears, relation: '>=', right: 1}
                - {sort: is, fact: weapon_tag, among: [conjured]}
              free_raises: 1
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}
    - sort: power
      name: Yari of Air (for an ally)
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
            - {sort: switch, switch: conjures, choice: Yari}
            - {sort: figure, figure: conjured_rolled, amount: 1 + Extra}
            - {sort: figure, figure: conjured_kept, amount: 1}
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Spears]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
              rolled: School Rank
            - sort: switch
              switch: skilled
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: skill, among: [Spears]}
                - {sort: is, fact: weapon_tag, among: [conjured]}
                - {sort: compare, left: Skill Rank, relation: '=', right: 0}
                - {sort: compare, left: School Rank, relation: '>', right: 0}
            - {sort: switch, switch: only_one, choice: conjured}
          duration: {until: minutes, count: 5}

- id: bentens_touch
  name: Benten's Touch
  element: air
  mastery: 2
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: range, amount: 5, most: 1}]
      steps:
        - sort: bestow
          effects:
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [social]}
                - {sort: is, fact: roll, among: [skill]}
              rolled: 1
              kept: 1
              total: giver's Air
          duration: {until: minutes, count: 60}

- id: call_upon_the_wind
  name: Call Upon the Wind
  element: air
  mastery: 2
  keywords: [Travel]
  effects:
    - sort: power
      whom: anyone
      reach: 20
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Flies by Free Moves only, 10 feet a Round; lands gently'}
            - {sort: reminder, words: Strong winds may hinder or stop him}
          duration: {until: minutes, count: 1}

- id: hidden_visage
  name: Hidden Visage
  element: air
  mastery: 2
  keywords: [Illusion]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: His face could be a relative's, but is nobody's in particular
          duration: {until: minutes, count: 5}
    - sort: power
      name: Hidden Visage (on another)
      whom: anyone
      raises_needed: 3
      raises: [{buys: duration, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: His face could be a relative's, but is nobody's in particular
          duration: {until: minutes, count: 5}

- id: mist_of_illusion
  name: Mist of Illusion
  element: air
  mastery: 2
  keywords: [Craft, Illusion]
  effects:
    - sort: power
      reach: 20
      raises:
        - {buys: duration}
        - {buys: range, amount: 5}
        - {buys: story, amount: 5, words: '+{amount} feet of radius'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'A still, silent image of his choosing fills a 10-foot radius'}
          duration: {until: minutes, count: 1}

- id: secrets_on_the_wind
  name: Secrets on the Wind
  element: air
  mastery: 2
  effects:
    - sort: power
      when:
        - sort: asked
          words: on the last place prepared by ten minutes' meditation, within 48 hours
      raises:
        - {buys: story, amount: 5, words: '+{amount} feet of radius'}
        - {buys: story, amount: 5, words: '+{amount} miles'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'He hears that 20-foot radius, from up to 10 miles away'}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}
        - {sort: tell, words: The preparation is used up}

- id: the_kamis_whisper
  name: The Kami's Whisper
  element: air
  mastery: 2
  keywords: [Illusion]
  effects:
    - sort: power
      reach: 50
      raises:
        - {buys: duration}
        - {buys: range, amount: 5}
        - {buys: story, amount: 5, words: '+{amount} feet of radius'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'A false sound, no louder than speech, fills a 10-foot radius'}
            - {sort: story, words: 'As a voice it is nobody''s, and has twenty words'}
          duration: {until: rounds, count: 1}

- id: whispering_wind
  name: Whispering Wind
  element: air
  mastery: 2
  keywords: [Divination]
  effects:
    - sort: power
      whom: another
      reach: 20
      raises: [{buys: range, amount: 5}]
      steps: [{sort: tell, words: He learns whether the target believed his own last words}]

- id: wolfs_proposal
  name: Wolf's Proposal
  element: air
  mastery: 2
  keywords: [Illusion]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Lore (Bushido) reads his Honor 3 higher; +1 per two further Raises
          duration: {until: minutes, count: 10}
    - sort: power
      name: Wolf's Proposal (on another)
      whom: anyone
      raises_needed: 2
      raises: [{buys: duration, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Lore (Bushido) reads his Honor 3 higher; +1 per two further Raises
          duration: {until: minutes, count: 10}

- id: essence_of_air
  name: Essence of Air
  element: air
  mastery: 3
  keywords: [Defense]
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: switch, switch: cannot, choice: cast}
            - {sort: figure, figure: 'rank:water', amount: down(Water / 2) - Water}
            - sort: reminder
              words: 'Insubstantial: touches nothing, and crosses solids a foot each Round'
          duration: {until: rounds, count: 5}

- id: mask_of_wind
  name: Mask of Wind
  element: air
  mastery: 3
  keywords: [Illusion]
  effects:
    - sort: power
      raises: [{buys: duration, amount: 10}]
      steps:
        - sort: bestow
          effects: [{sort: story, words: He looks like any humanoid within a foot of his height}]
          duration: {until: minutes, count: 60}
    - sort: power
      name: Mask of Wind (on another)
      whom: anyone
      raises_needed: 2
      raises: [{buys: duration, amount: 10}]
      steps:
        - sort: bestow
          effects: [{sort: story, words: He looks like any humanoid within a foot of his height}]
          duration: {until: minutes, count: 60}

- id: striking_the_storm
  name: Striking the Storm
  element: air
  mastery: 3
  keywords: [Defense]
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: figure, figure: armor_tn, amount: 20}
            - {sort: story, words: He cannot hear speech over the wind}
          duration: {until: rounds, count: 3}

- id: summon_fog
  name: Summon Fog
  element: air
  mastery: 3
  effects:
    - sort: power
      reach: 100
      raises:
        - {buys: duration}
        - {buys: range, amount: 10}
        - {buys: story, amount: 5, words: '+{amount} feet of radius'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'Fog fills a 50-foot radius, where sight reaches 5 feet'}
            - {sort: story, words: 'It soaks cloth, ruins paper, and may snuff small flames'}
          duration: {until: minutes, count: 1}

- id: summoning_the_gale
  name: Summoning the Gale
  element: air
  mastery: 3
  keywords: [Defense]
  effects:
    - sort: power
      whom: everyone
      reach: 80
      raises: [{buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: figure
              when: [{sort: is, fact: reach, among: [ranged]}]
              figure: armor_tn
              amount: 15
            - sort: roll
              when:
                - {sort: is, fact: roll, among: [attack]}
                - {sort: is, fact: reach, among: [ranged]}
              rolled: -3
              kept: -3
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}
    - {sort: reminder, words: It reaches 30 feet around one person within 50 feet}
    - {sort: reminder, words: 'Whoever enters it comes under it, and whoever leaves is free'}

- id: the_eye_shall_not_see
  name: The Eye Shall Not See
  element: air
  mastery: 3
  keywords: [Defense]
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'Nobody within 20 feet notices him, unless he draws attention'}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: your_hearts_enemy
  name: Your Heart's Enemy
  element: air
  mastery: 3
  keywords: [Illusion]
  effects:
    - sort: power
      whom: foe
      reach: 25
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'He alone sees his worst dread, and must resist Fear 4'}
          duration: {until: rounds, count: 5}

- id: call_the_spirit
  name: Call the Spirit
  element: air
  mastery: 4
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: 'A spirit of any realm, never a Fortune, comes to talk'}
            - {sort: story, words: He may name one that he knows of; it cannot strike first}
          duration: {until: minutes, count: 5}

- id: false_realm
  name: False Realm
  element: air
  mastery: 4
  keywords: [Battle, Illusion]
  effects:
    - sort: power
      reach: 250
      raises:
        - {buys: duration, amount: 10}
        - {buys: story, amount: 10, words: '+{amount} feet of radius'}
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: A 100-foot radius of terrain deceives every sense but touch}
          duration: {until: minutes, count: 60}

- id: gift_of_wind
  name: Gift of Wind
  element: air
  mastery: 4
  keywords: [Illusion]
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - {sort: reminder, words: 'Invisible, though still heard, smelled and felt'}
            - sort: reminder
              when: [{sort: is, fact: roll, among: [attack]}]
              words: Attacking ends his invisibility
              at: roll
          duration: {until: minutes, count: 5}

- id: know_the_mind
  name: Know the Mind
  element: air
  mastery: 4
  effects:
    - sort: power
      whom: another
      reach: 10
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          'on': self
          effects:
            - {sort: story, words: He hears the target's surface thoughts}
            - sort: power
              when: [{sort: asked, words: on the one whose thoughts he hears}]
              name: Read true feelings
              action: free
              whom: another
              steps:
                - sort: resist
                  roll: {trait: awareness}
                  against: {trait: perception}
                  if_he_fails: [{sort: tell, words: He learns the target's true feelings}]
          duration: {until: rounds, count: 3}

- id: netsuke_of_wind
  name: Netsuke of Wind
  element: air
  mastery: 4
  keywords: [Craft, Illusion]
  effects:
    - sort: power
      reach: 0
      raises: [{buys: duration, amount: 10}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Holds a conjured, working object or weapon of 20 pounds at most
          duration: {until: minutes, count: 60}

- id: symbol_of_air
  name: Symbol of Air
  element: air
  mastery: 4
  keywords: [Wards]
  effects:
    - {sort: power, reach: 0}
    - sort: reminder
      words: Passers contest Earth against his Air; losers roll Willpower against casting total
    - {sort: reminder, words: 'Failing that, they sleep an hour, or until harmed'}
    - {sort: reminder, words: One at a time; never overlapping a Symbol of another Element}
    - {sort: reminder, words: 'Lasts until its surface is destroyed, or anyone recasts it there'}

- id: cloud_the_mind
  name: Cloud the Mind
  element: air
  mastery: 5
  effects:
    - sort: power
      whom: another
      reach: 0
      raises: [{buys: extra, words: '+{amount} day(s)'}]
      steps:
        - sort: resist
          roll: {trait: earth}
          against: {trait: air}
          if_he_fails:
            - sort: tell
              words: The target forgets the last {amount} days for good
              amount: 5 + Extra
            - {sort: tell, words: He is apt to believe the caster's account of them}
            - {sort: tell, words: A Commune reveals this only if asked directly}

- id: draw_back_the_shadow
  name: Draw Back the Shadow
  element: air
  mastery: 5
  effects:
    - sort: power
      reach: 100
      raises:
        - {buys: range, amount: 10}
        - {buys: story, amount: 5, words: '+{amount} feet of radius'}
    - {sort: reminder, words: Dispels illusions of Mastery 1-4 in a 30-foot radius}
    - sort: reminder
      words: Greater illusions need contested Air; other magic, Air against its maker's Ring

- id: echoes_on_the_breeze
  name: Echoes on the Breeze
  element: air
  mastery: 5
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: He trades whispers with an acquaintance anywhere in the Empire}
            - {sort: story, words: 'Both know of the link, and either may break it'}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: legion_of_the_moon
  name: Legion of the Moon
  element: air
  mastery: 5
  keywords: [Illusion]
  effects:
    - sort: power
      whom: everyone
      reach: 10
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Invisible until he physically affects someone outside the spell
          duration: {until: minutes, count: 5}

- id: slayers_knives
  name: Slayer's Knives
  element: air
  mastery: 5
  keywords: [Thunder]
  effects:
    - sort: power
      whom: everyone
      reach: 30
      raises:
        - {buys: rolled, raises: 3}
        - {buys: story, amount: 3, words: '+{amount} feet on its 10-foot width'}
      steps:
        - {sort: damage, rolled: Air + 2, kept: Air, user_takes: none}
        - sort: resist
          roll: {trait: earth, tn: 20}
          if_he_fails: [{sort: bestow, condition: prone}]
          when: [{sort: compare, left: Damage, relation: '>', right: 0}]

- id: rise_air
  name: Rise, Air
  element: air
  mastery: 6
  effects:
    - sort: power
      reach: 30
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: 'A kami serves: physical Traits, DR and Earth for Wounds equal Air'
            - sort: reminder
              words: Jiujutsu is half Air; Invulnerable; no Wound penalties; dispelled when Wounds fill
            - {sort: reminder, words: Moves Air x10 feet; no Simple Moves within 20 feet of it}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: the_false_legion
  name: The False Legion
  element: air
  mastery: 6
  keywords: [Battle, Illusion]
  effects:
    - sort: power
      raises:
        - {buys: story, amount: 10, words: '+{amount} feet of radius'}
        - {buys: extra, amount: 5, words: '+{amount} figures'}
      steps:
        - sort: tell
          words: Up to {amount} false figures appear, of a sort he has seen
          amount: 10 * Air + Extra
        - sort: bestow
          effects:
            - sort: story
              words: They move, sound and smell real within 100 feet, but touch nothing
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: wrath_of_kazenokami_hurricane
  name: Wrath of Kaze-no-kami (hurricane)
  element: air
  mastery: 6
  keywords: [Thunder]
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: While he concentrates, a mile-radius hurricane spares only a 20-foot eye
            - {sort: reminder, words: 'Unsheltered: 1k1 a minute, or 5k5 one time in ten'}
            - {sort: reminder, words: Whoever grips nothing dies; objects under 500 pounds fly}
            - {sort: reminder, words: Only once a month in one place}
          duration: {until: minutes, count: 60}
