# Where a wound is, and what a stage of a duel is called.

wound.left:
  known: injured {{part}}
  always: left {{part}}
wound.right:
  known: injured {{part}}
  always: right {{part}}
wound.part.shoulder: shoulder
wound.part.upper-arm: upper arm
wound.part.forearm: forearm
wound.part.wrist: wrist
wound.part.hand: hand
wound.part.arm: arm
wound.part.thigh: thigh
wound.part.knee: knee
wound.part.hip: hip
wound.part.calf: calf
wound.part.foot: foot
wound.part.leg: leg
wound.part.side: side
wound.part.temple: temple
wound.part.cheek: cheek

stage-heading:
  sudden-death: The last exchange
  always: "Part {{number}}{% if title %}: {{title}}{% endif %}"
