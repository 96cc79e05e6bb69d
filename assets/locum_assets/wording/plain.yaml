# Words that carry no content of their own, so that their absence from a dialogue means nothing.

grammar: >
  a an the this that these those and or but nor so if then than as of in on at to for from with without by about into
  onto over under up down out off through during while when where which who whom what how why because since until
  after before again also too very quite really just only even any some all each every other another such same more
  most much many few no not never none nothing i me my we us our you your he him his she her it its they them their
  there here am is are was were be been being have has had having do does did done will would can could should may might
  must shall get got go going let yes yeah yep okay ok oh well like know mean kind sort thing something anything
  however although though otherwise additionally furthermore approximately around either along therefore accordingly previously due per via upon within s now
  mm hm huh alright gon wan na gonna wanna thank thanks hello hi bye mr mrs ms dr

# The frame of a note's sentence.
frame: >
  patient pt doctor report state note deny endorse complain complaint present presentation describe mention admit
  experience history past medical significant evaluation evaluate today current currently recent recently time
  positive negative reveal show demonstrate appear exam examination physical finding noted regarding regard term
  associated symptom include including consistent plan recommend advise discuss instruct encourage counsel provide
  obtain perform undergo underwent further additional visit clinic office review known pleasant otherwise overall
  take use feel felt need like year old
