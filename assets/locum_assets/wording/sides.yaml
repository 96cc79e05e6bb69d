# Parts of the body that come in pairs or have two sides. "Right" and "left" count as sides only
# next to one of these, since talk is full of "all right" and "I left work".
parts: [
  side, sided, head, temple, forehead, face, cheek, jaw, eye, eyelid, pupil, ear, eardrum, tympanic,
  nostril, sinus, tonsil, neck, carotid, thyroid, shoulder, collarbone, clavicle, scapula, rotator, armpit,
  axilla, arm, bicep, elbow, forearm, radius, ulna, humerus, wrist, hand, handed, palm, finger, thumb,
  index, chest, breast, rib, lung, lobe, base, ventricle, ventricular, atrium, atrial, abdomen, belly,
  tummy, quadrant, flank, kidney, ureter, ovary, testicle, groin, inguinal, iliac, back, lumbar,
  paraspinal, buttock, hip, thigh, hamstring, femur, leg, knee, kneecap, patella, meniscus, acl, mcl, shin,
  tibia, fibula, calf, ankle, achilles, heel, foot, toe, extremity, limb, testicular,
  ovarian, renal, femoral, tibial, patellar, radial, ulnar, axillary, sacroiliac, coronary, cva, costovertebral,
]
# May stand between the side and the part: "left lower leg".
between: [upper, lower, middle, inner, outer, big, great, little, small, ring, long, pinky, front, medial, lateral, anterior, posterior, distal, proximal, greater, hand, of, the, my, your, his, her, and, or, left, right, first, second, third, fourth, fifth, total, maxillary, frontal]
