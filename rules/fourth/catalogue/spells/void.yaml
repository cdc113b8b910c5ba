- id: boundless_sight
  name: Boundless Sight
  element: void
  mastery: 1
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Sees and hears a familiar place within 50 miles, +5 per Raise
            - {sort: switch, switch: flat_armor_tn}
            - {sort: reminder, words: 'Entranced: even in armor, his Armor TN is only 5'}
          duration: {until: rounds, count: 4}

- id: drawing_the_void
  name: Drawing the Void
  element: void
  mastery: 1
  effects:
    - {sort: power, steps: [{sort: gain, points: void, amount: School Rank + 1 + down(Raises / 3)}]}
    - {sort: reminder, words: 'Points past his maximum count too: track them by hand'}
    - {sort: reminder, words: One surplus point fades each Round in which he spends none}

- id: flow_through_the_void
  name: Flow Through the Void
  element: void
  mastery: 1
  effects:
    - sort: power
      reach: 0
      raises: [{buys: extra, words: '+{amount} to the cubic feet'}]
      steps:
        - sort: tell
          words: 'One pure Element becomes another for good, in cubic feet: {amount}'
          amount: 1 + Extra

- id: see_through_lies
  name: See Through Lies
  element: void
  mastery: 1
  effects:
    - sort: power
      whom: another
      reach: 25
      raises:
        - {buys: range, amount: 5}
        - {buys: story, words: '+{amount} Advantage(s) or Disadvantage(s)'}
      steps:
        - sort: tell
          words: He learns the target's costliest Advantage or Disadvantage, as he chooses

- id: sense_void
  name: Sense Void
  element: void
  mastery: 1
  effects:
    - sort: power
      raises: [{buys: story, amount: 5, words: '+{amount} feet of radius'}]
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: Entranced, he locates all life within 25 feet, but recognizes nobody
            - sort: story
              words: Spirits and Shadowlands creatures are gaps; Tainted humans seem ordinary
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: the_voids_caress
  name: The Void's Caress
  element: void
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
              words: Ignores a Disadvantage, Spiritual or Mental, worth 5 at most; never Taint
          duration: {until: minutes, count: 1}

- id: touch_the_emptiness
  name: Touch the Emptiness
  element: void
  mastery: 1
  effects:
    - sort: power
      whom: foe
      reach: 30
      raises: [{buys: range, amount: 5}]
      steps: [{sort: damage, rolled: 1, kept: 1}, {sort: bestow, condition: dazed}]

- id: witness_the_untold
  name: Witness the Untold
  element: void
  mastery: 1
  keywords: [Divination]
  effects:
    - sort: power
      whom: another
      reach: 15
      raises: [{buys: range, amount: 5}]
      steps:
        - sort: bestow
          'on': self
          effects:
            - sort: reminder
              words: While delaying, may act between the target's declaring and doing, each Round
          duration: {until: rounds, count: 3}

- id: altering_the_course
  name: Altering the Course
  element: void
  mastery: 2
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: May spend several Void Points, if one is allowed here
              at: roll
          duration: {until: minutes, count: 1}

- id: drink_of_your_essence
  name: Drink of Your Essence
  element: void
  mastery: 2
  effects:
    - sort: power
      whom: another
      reach: 30
      raises: [{buys: range, amount: 5}]
      steps:
        - {sort: tell, words: 'He learns the target''s Rings, Wound penalty, and mood in a word'}

- id: false_whispers
  name: False Whispers
  element: void
  mastery: 2
  effects:
    - sort: power
      whom: another
      reach: 30
      steps:
        - sort: bestow
          effects:
            - sort: story
              words: He unwittingly repeats the caster's next sentence, once; it casts no spell
          duration: {until: minutes, count: 1}

- id: reach_through_the_void
  name: Reach Through the Void
  element: void
  mastery: 2
  effects:
    - sort: power
      reach: 50
      raises: [{buys: range, amount: 5}, {buys: extra, raises: 2, words: '+{amount} pound(s)'}]
      steps:
        - sort: tell
          words: He moves an object of up to {amount} pounds without touching it
          amount: 5 + Extra

- id: severed_from_the_stream
  name: Severed from the Stream
  element: void
  mastery: 2
  effects:
    - sort: power
      whom: foe
      reach: 25
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Spending Void needs contested Void won against the caster, once per Turn
              at: roll
          duration: {until: rounds, count: 5}

- id: the_empty_voice
  name: The Empty Voice
  element: void
  mastery: 2
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - {sort: story, words: He may cast other Elements' spells of Mastery 1 or 2 silently}
          duration: {until: minutes, count: 5}

- id: echoes_in_the_void
  name: Echoes in the Void
  element: void
  mastery: 3
  effects:
    - sort: power
      whom: another
      reach: 25
      raises: [{buys: range, amount: 5}]
      steps:
        - sort: bestow
          'on': self
          effects:
            - {sort: story, words: He hears the target's thoughts}
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}

- id: kharmic_intent
  name: Kharmic Intent
  element: void
  mastery: 3
  effects:
    - sort: power
      whom: ally
      reach: 20
      raises: [{buys: duration}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: The two pool their Void Points; afterwards they divide what remains
          duration: {until: minutes, count: 10}
        - sort: bestow
          'on': self
          effects:
            - sort: reminder
              words: The two pool their Void Points; afterwards they divide what remains
          duration: {until: minutes, count: 10}

- id: moment_of_clarity
  name: Moment of Clarity
  element: void
  mastery: 3
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              when: [{sort: is, fact: roll, among: [skill]}]
              words: One chosen skill's Rank is replaced by his Void
              at: roll
          duration: {until: rounds, count: 2}

- id: read_the_essence
  name: Read the Essence
  element: void
  mastery: 3
  keywords: [Divination]
  effects:
    - sort: power
      reach: 0
      steps: [{sort: tell, words: 'The GM shows him an object''s last holder, or its great moment'}]

- id: void_release
  name: Void Release
  element: void
  mastery: 3
  effects:
    - sort: power
      when: [{sort: asked, words: on someone who has Void Points}]
      whom: foe
      reach: 25
      raises: [{buys: range, amount: 5}]
      steps:
        - sort: resist
          roll: {trait: void}
          against: {trait: void}
          if_he_fails:
            - {sort: gain, points: void, amount: -(1 + down(Excess / 5))}
            - {sort: gain, 'on': self, points: void, amount: 1 + down(Excess / 5)}
    - {sort: reminder, words: He gains only what was taken; may exceed his maximum}
    - {sort: reminder, words: Stolen points fade after an hour}

- id: balance_of_elements
  name: Balance of Elements
  element: void
  mastery: 4
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: duration}, {buys: dice, raises: 2}]
      steps:
        - {sort: heal, rolled: 3, kept: 3}
        - sort: bestow
          effects:
            - sort: reminder
              words: Ignores all Disadvantages, and ill effects from spells of Mastery 1-3
          duration: {until: rounds, count: 5}
    - sort: power
      name: Balance of Elements (outside a fight)
      whom: anyone
      reach: 0
      raises: [{buys: duration}, {buys: dice, raises: 2}]
      steps:
        - {sort: heal, rolled: 3, kept: 3}
        - sort: bestow
          effects:
            - sort: reminder
              words: Ignores all Disadvantages, and ill effects from spells of Mastery 1-3
          duration: {until: minutes, count: 5}

- id: draw_closed_the_veil
  name: Draw Closed the Veil
  element: void
  mastery: 4
  effects:
    - sort: power
      name: Draw Closed the Veil (bodiless)
      when:
        - {sort: asked, words: on a spirit from another realm with no body}
        - {sort: asked, words: unless the GM holds it too mighty}
      whom: another
      reach: 50
      raises: [{buys: range, amount: 5}, {buys: targets}]
      steps:
        - sort: tell
          words: 'It is sent home, for at least this many months: {amount}'
          amount: Void
    - sort: power
      name: Draw Closed the Veil (embodied)
      when:
        - {sort: asked, words: on a spirit from another realm that has a body}
        - {sort: asked, words: unless the GM holds it too mighty}
      whom: another
      reach: 50
      raises: [{buys: range, amount: 5}, {buys: targets}]
      steps:
        - sort: resist
          roll: {trait: willpower}
          against: {trait: willpower}
          if_he_fails:
            - sort: tell
              words: 'It is sent home, for at least this many months: {amount}'
              amount: Void

- id: fill_with_emptiness
  name: Fill with Emptiness
  element: void
  mastery: 4
  effects:
    - sort: power
      whom: anyone
      reach: 0
      raises: [{buys: range, amount: 10, raises: 3, most: 1}]
      steps: [{sort: gain, points: void, amount: target's Void}]

- id: void_strike
  name: Void Strike
  element: void
  mastery: 4
  effects:
    - sort: power
      whom: foe
      reach: 50
      raises: [{buys: range, amount: 5}, {buys: rolled, raises: 2}]
      steps: [{sort: damage, rolled: Void, kept: Void}]

- id: divide_the_soul
  name: Divide the Soul
  element: void
  mastery: 5
  effects:
    - sort: power
      raises: [{buys: duration}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: A second self appears in sight; both act, one casting per Round
            - {sort: reminder, words: Their Wounds combine at the end; either death kills both}
          duration: {until: minutes, count: 1}

- id: reforge
  name: Reforge
  element: void
  mastery: 5
  effects:
    - sort: power
      reach: 0
      steps:
        - {sort: tell, words: 'A lifeless, one-piece object becomes another of its size'}
        - {sort: tell, words: Anyone's second casting turns it back}

- id: unbound_essence
  name: Unbound Essence
  element: void
  mastery: 5
  effects:
    - sort: power
      whom: another
      reach: 25
      raises: [{buys: duration, amount: 60}, {buys: range, amount: 5}]
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: His Rings are shuffled at random, each taking its Traits along
          duration: {until: minutes, count: 60}

- id: ring_of_the_void
  name: Ring of the Void
  element: void
  mastery: 6
  effects:
    - sort: power
      steps:
        - sort: bestow
          effects:
            - sort: reminder
              words: Questions the Void Dragon, which need not answer; disrespect is fatal
            - {sort: story, words: It needs its caster's concentration}
          duration: {until: ended}
    - {sort: reminder, words: 'Takes an hour, 5 minutes less per Raise'}

- id: rise_from_the_ashes
  name: Rise from the Ashes
  element: void
  mastery: 6
  effects:
    - sort: power
      whom: anyone
      reach: 0
      steps:
        - {sort: gain, 'on': self, points: void, amount: -100}
        - sort: bestow
          'on': self
          effects:
            - {sort: switch, switch: no_rest}
            - {sort: reminder, words: 'Regains no Void for three days, then one point daily'}
          duration: {until: minutes, count: (3 + Void) * 24 * 60}
    - {sort: reminder, words: An hour's casting undoes a living target's last 8 hours}
    - {sort: reminder, words: 'Wounds, poison, disease and Taint included; an hour more per Raise'}

- id: unmake_the_world
  name: Unmake the World
  element: void
  mastery: 6
  effects:
    - sort: power
      whom: anyone
      reach: 50
      raises: [{buys: range, amount: 10}]
      steps:
        - sort: resist
          roll: {trait: earth}
          against: {trait: void}
          if_he_fails:
            - sort: bestow
              effects:
                - {sort: switch, switch: cannot, choice: act}
                - {sort: reminder, words: 'Is killed outright, leaving no remains'}
              duration: {until: ended}
    - {sort: reminder, words: A mundane object simply vanishes; an awakened one may retaliate}
