# Drugs, by generic name. `strengths` are the usual single doses, and `how` is the usual schedule
# (once a day, unless given). `other_doses` are given only when a case names them.
# Most are here only so that the checks notice them in a turn or a note.
amoxicillin: {class: penicillin, aliases: [Amoxil], strengths: [250 mg, 500 mg, 875 mg, 1000 mg]}
amoxicillin-clavulanate: {class: penicillin, aliases: [Augmentin, clavulanate], strengths: [500 mg, 875 mg]}
penicillin: {class: penicillin}
dicloxacillin: {class: penicillin}
ampicillin: {class: penicillin}
cephalexin: {class: cephalosporin, aliases: [Keflex], strengths: [250 mg, 500 mg]}
cefdinir: {class: cephalosporin, aliases: [Omnicef]}
cefuroxime: {class: cephalosporin, aliases: [Ceftin]}
ceftriaxone: {class: cephalosporin, aliases: [Rocephin]}
cefpodoxime: {class: cephalosporin, strengths: [100 mg, 200 mg]}
cefadroxil: {class: cephalosporin}
azithromycin: {class: macrolide, aliases: [Zithromax, Z-Pak], strengths: [250 mg, 500 mg]}
clarithromycin: {class: macrolide, aliases: [Biaxin]}
erythromycin: {class: macrolide}
doxycycline: {class: tetracycline, aliases: [Vibramycin], strengths: [50 mg, 100 mg]}
minocycline: {class: tetracycline}
tetracycline: {class: tetracycline}
ciprofloxacin: {class: quinolone, aliases: [Cipro], strengths: [250 mg, 500 mg, 750 mg]}
levofloxacin: {class: quinolone, aliases: [Levaquin]}
moxifloxacin: {class: quinolone}
trimethoprim-sulfamethoxazole: {class: sulfa, aliases: [Bactrim, Septra, trimethoprim, sulfamethoxazole]}
sulfasalazine: {class: sulfa}
nitrofurantoin: {class: urinary antibiotic, aliases: [Macrobid], strengths: [50 mg, 100 mg]}
fosfomycin: {class: urinary antibiotic, aliases: [Monurol]}
metronidazole: {class: other antibiotic, aliases: [Flagyl], strengths: [250 mg, 500 mg]}
clindamycin: {class: other antibiotic, aliases: [Cleocin], strengths: [150 mg, 300 mg]}
vancomycin: {class: other antibiotic}
linezolid: {class: other antibiotic}
rifampin: {class: other antibiotic}
isoniazid: {class: other antibiotic}
mupirocin: {class: skin antibiotic, aliases: [Bactroban]}
bacitracin: {class: skin antibiotic}
neomycin: {class: skin antibiotic, aliases: [Neosporin]}
valacyclovir: {class: antiviral, aliases: [Valtrex], strengths: [500 mg, 1000 mg, 2000 mg]}
acyclovir: {class: antiviral, aliases: [Zovirax]}
famciclovir: {class: antiviral}
oseltamivir: {class: antiviral, aliases: [Tamiflu], strengths: [30 mg, 75 mg]}
nirmatrelvir: {class: antiviral, aliases: [Paxlovid]}
tenofovir: {class: antiviral, aliases: [Truvada, Descovy]}
fluconazole: {class: antifungal, aliases: [Diflucan], strengths: [100 mg, 150 mg, 200 mg]}
terbinafine: {class: antifungal, aliases: [Lamisil]}
itraconazole: {class: antifungal}
clotrimazole: {class: local antifungal, aliases: [Lotrimin]}
ketoconazole: {class: local antifungal, aliases: [Nizoral]}
miconazole: {class: local antifungal, aliases: [Monistat]}
nystatin: {class: local antifungal}
ciclopirox: {class: local antifungal}
permethrin: {class: antiparasitic, aliases: [Elimite]}
ivermectin: {class: antiparasitic}
albendazole: {class: antiparasitic}
atovaquone-proguanil: {class: antiparasitic, aliases: [Malarone]}
hydroxychloroquine: {class: antiparasitic, aliases: [Plaquenil]}
ibuprofen: {class: nsaid, aliases: [Advil, Motrin], strengths: [200 mg, 400 mg, 600 mg], how: as needed}
naproxen: {class: nsaid, aliases: [Aleve, Naprosyn], strengths: [250 mg, 500 mg], how: twice a day}
meloxicam: {class: nsaid, aliases: [Mobic], strengths: [7.5 mg, 15 mg]}
celecoxib: {class: nsaid, aliases: [Celebrex]}
indomethacin: {class: nsaid}
ketorolac: {class: nsaid, aliases: [Toradol]}
diclofenac: {class: nsaid gel, aliases: [Voltaren]}
acetaminophen: {class: acetaminophen, aliases: [Tylenol, paracetamol], strengths: [500 mg, 650 mg, 1000 mg], how: twice a day}
codeine: {class: opioid}
tramadol: {class: opioid, aliases: [Ultram]}
hydrocodone: {class: opioid, aliases: [Vicodin, Norco]}
oxycodone: {class: opioid, aliases: [Percocet, OxyContin]}
morphine: {class: opioid}
fentanyl: {class: opioid}
hydromorphone: {class: opioid, aliases: [Dilaudid]}
buprenorphine: {class: opioid, aliases: [Suboxone]}
methadone: {class: opioid}
cyclobenzaprine: {class: muscle relaxant, aliases: [Flexeril]}
methocarbamol: {class: muscle relaxant, aliases: [Robaxin]}
tizanidine: {class: muscle relaxant, aliases: [Zanaflex]}
baclofen: {class: muscle relaxant}
gabapentin: {class: gabapentinoid, aliases: [Neurontin], strengths: [100 mg, 300 mg], how: at bedtime}
pregabalin: {class: gabapentinoid, aliases: [Lyrica]}
sumatriptan: {class: triptan, aliases: [Imitrex], strengths: [50 mg, 100 mg], how: as needed}
rizatriptan: {class: triptan, aliases: [Maxalt], strengths: [5 mg, 10 mg], how: as needed}
topiramate: {class: anticonvulsant, aliases: [Topamax]}
levetiracetam: {class: anticonvulsant, aliases: [Keppra]}
lamotrigine: {class: anticonvulsant, aliases: [Lamictal]}
carbamazepine: {class: anticonvulsant, aliases: [Tegretol]}
valproate: {class: anticonvulsant, aliases: [Depakote]}
phenytoin: {class: anticonvulsant, aliases: [Dilantin]}
primidone: {class: anticonvulsant, strengths: [25 mg, 50 mg]}
lisinopril: {class: ace inhibitor, aliases: [Zestril, Prinivil], strengths: [10 mg, 20 mg, 40 mg]}
enalapril: {class: ace inhibitor, aliases: [Vasotec]}
ramipril: {class: ace inhibitor}
benazepril: {class: ace inhibitor}
losartan: {class: arb, aliases: [Cozaar], strengths: [25 mg, 50 mg, 100 mg]}
valsartan: {class: arb, aliases: [Diovan], strengths: [80 mg, 160 mg]}
olmesartan: {class: arb, aliases: [Benicar]}
irbesartan: {class: arb}
sacubitril-valsartan: {class: arb, aliases: [Entresto]}
amlodipine: {class: calcium blocker, aliases: [Norvasc], strengths: [2.5 mg, 5 mg, 10 mg]}
nifedipine: {class: calcium blocker, aliases: [Procardia]}
diltiazem: {class: calcium blocker, aliases: [Cardizem]}
verapamil: {class: calcium blocker}
metoprolol: {class: beta blocker, aliases: [Lopressor, Toprol], strengths: [25 mg, 50 mg], how: twice a day}
carvedilol: {class: beta blocker, aliases: [Coreg], strengths: [6.25 mg, 12.5 mg], how: twice a day}
atenolol: {class: beta blocker, aliases: [Tenormin], strengths: [25 mg, 50 mg]}
propranolol: {class: beta blocker, aliases: [Inderal], strengths: [10 mg, 20 mg, 40 mg]}
bisoprolol: {class: beta blocker}
labetalol: {class: beta blocker}
hydrochlorothiazide: {class: thiazide, aliases: [HCTZ], strengths: [12.5 mg, 25 mg], how: every morning}
chlorthalidone: {class: thiazide}
furosemide: {class: loop diuretic, aliases: [Lasix], strengths: [20 mg, 40 mg], how: every morning}
torsemide: {class: loop diuretic}
bumetanide: {class: loop diuretic, aliases: [Bumex]}
spironolactone: {class: other heart drug, aliases: [Aldactone]}
digoxin: {class: other heart drug, aliases: [Lanoxin]}
amiodarone: {class: other heart drug}
hydralazine: {class: other heart drug}
clonidine: {class: other heart drug}
nitroglycerin: {class: nitrate, aliases: [Nitrostat], strengths: [0.3 mg, 0.4 mg]}
isosorbide: {class: nitrate, aliases: [Imdur]}
atorvastatin: {class: statin, aliases: [Lipitor], strengths: [20 mg, 40 mg, 80 mg], how: every night}
rosuvastatin: {class: statin, aliases: [Crestor], strengths: [5 mg, 10 mg, 20 mg]}
simvastatin: {class: statin, aliases: [Zocor]}
pravastatin: {class: statin, aliases: [Pravachol], strengths: [20 mg, 40 mg], how: every night}
lovastatin: {class: statin}
ezetimibe: {class: other lipid drug, aliases: [Zetia]}
fenofibrate: {class: other lipid drug, aliases: [Tricor]}
gemfibrozil: {class: other lipid drug}
evolocumab: {class: other lipid drug, aliases: [Repatha]}
apixaban: {class: anticoagulant, aliases: [Eliquis], strengths: [5 mg], how: twice a day}
rivaroxaban: {class: anticoagulant, aliases: [Xarelto]}
warfarin: {class: anticoagulant, aliases: [Coumadin], strengths: [2.5 mg, 5 mg], how: every evening}
dabigatran: {class: anticoagulant, aliases: [Pradaxa]}
enoxaparin: {class: anticoagulant, aliases: [Lovenox]}
heparin: {class: anticoagulant}
aspirin: {class: antiplatelet, strengths: [81 mg], other_doses: [324 mg]}
clopidogrel: {class: antiplatelet, aliases: [Plavix], strengths: [75 mg]}
ticagrelor: {class: antiplatelet, aliases: [Brilinta]}
metformin: {class: metformin, aliases: [Glucophage], strengths: [500 mg, 850 mg, 1000 mg], how: twice a day}
glipizide: {class: sulfonylurea, aliases: [Glucotrol], strengths: [5 mg, 10 mg], how: every morning}
glimepiride: {class: sulfonylurea, aliases: [Amaryl]}
glyburide: {class: sulfonylurea}
empagliflozin: {class: sglt2 inhibitor, aliases: [Jardiance], strengths: [10 mg, 25 mg]}
dapagliflozin: {class: sglt2 inhibitor, aliases: [Farxiga]}
canagliflozin: {class: sglt2 inhibitor, aliases: [Invokana]}
semaglutide: {class: incretin, aliases: [Ozempic, Wegovy, Rybelsus], strengths: [0.25 mg, 0.5 mg, 1 mg]}
tirzepatide: {class: incretin, aliases: [Mounjaro, Zepbound]}
dulaglutide: {class: incretin, aliases: [Trulicity]}
liraglutide: {class: incretin, aliases: [Victoza]}
sitagliptin: {class: incretin, aliases: [Januvia]}
linagliptin: {class: incretin, aliases: [Tradjenta]}
insulin: {class: other diabetes drug, aliases: [Lantus, Humalog, Novolog, glargine]}
pioglitazone: {class: other diabetes drug, aliases: [Actos]}
levothyroxine: {class: thyroid drug, aliases: [Synthroid, thyroxine], strengths: [50 mcg, 75 mcg, 100 mcg], how: every morning}
methimazole: {class: thyroid drug}
liothyronine: {class: thyroid drug}
omeprazole: {class: acid blocker, aliases: [Prilosec], strengths: [20 mg, 40 mg], how: every morning}
pantoprazole: {class: acid blocker, aliases: [Protonix], strengths: [20 mg, 40 mg], how: every morning}
esomeprazole: {class: acid blocker, aliases: [Nexium]}
lansoprazole: {class: acid blocker, aliases: [Prevacid]}
famotidine: {class: acid blocker, aliases: [Pepcid], strengths: [20 mg, 40 mg], how: at bedtime}
ranitidine: {class: acid blocker, aliases: [Zantac]}
ondansetron: {class: antiemetic, aliases: [Zofran], strengths: [4 mg, 8 mg]}
promethazine: {class: antiemetic, aliases: [Phenergan]}
metoclopramide: {class: antiemetic, aliases: [Reglan]}
prochlorperazine: {class: antiemetic}
doxylamine: {class: antiemetic, aliases: [Unisom], strengths: [12.5 mg, 25 mg]}
polyethylene glycol: {class: laxative, aliases: [MiraLAX], strengths: [17 grams]}
senna: {class: laxative, aliases: [Senokot]}
docusate: {class: laxative, aliases: [Colace]}
bisacodyl: {class: laxative, aliases: [Dulcolax]}
lactulose: {class: laxative}
linaclotide: {class: laxative, aliases: [Linzess]}
psyllium: {class: fiber, aliases: [Metamucil]}
loperamide: {class: other gut drug, aliases: [Imodium]}
dicyclomine: {class: other gut drug, aliases: [Bentyl]}
bismuth: {class: other gut drug, aliases: [Pepto-Bismol]}
simethicone: {class: other gut drug}
sucralfate: {class: other gut drug, aliases: [Carafate]}
mesalamine: {class: other gut drug}
calcium carbonate: {class: other gut drug, aliases: [Tums]}
sertraline: {class: antidepressant, aliases: [Zoloft], strengths: [50 mg, 100 mg]}
escitalopram: {class: antidepressant, aliases: [Lexapro], strengths: [5 mg, 10 mg]}
fluoxetine: {class: antidepressant, aliases: [Prozac], strengths: [20 mg, 40 mg]}
citalopram: {class: antidepressant, aliases: [Celexa]}
paroxetine: {class: antidepressant, aliases: [Paxil]}
venlafaxine: {class: antidepressant, aliases: [Effexor], strengths: [37.5 mg, 75 mg]}
duloxetine: {class: antidepressant, aliases: [Cymbalta], strengths: [30 mg, 60 mg]}
bupropion: {class: antidepressant, aliases: [Wellbutrin]}
mirtazapine: {class: antidepressant, aliases: [Remeron]}
trazodone: {class: antidepressant}
amitriptyline: {class: antidepressant, aliases: [Elavil]}
nortriptyline: {class: antidepressant}
alprazolam: {class: sedative, aliases: [Xanax]}
lorazepam: {class: sedative, aliases: [Ativan]}
clonazepam: {class: sedative, aliases: [Klonopin]}
diazepam: {class: sedative, aliases: [Valium]}
zolpidem: {class: sedative, aliases: [Ambien], strengths: [5 mg, 10 mg], how: at bedtime}
temazepam: {class: sedative}
eszopiclone: {class: sedative, aliases: [Lunesta]}
quetiapine: {class: antipsychotic, aliases: [Seroquel]}
aripiprazole: {class: antipsychotic, aliases: [Abilify]}
risperidone: {class: antipsychotic, aliases: [Risperdal]}
olanzapine: {class: antipsychotic, aliases: [Zyprexa]}
haloperidol: {class: antipsychotic, aliases: [Haldol]}
methylphenidate: {class: stimulant, aliases: [Ritalin, Concerta]}
amphetamine: {class: stimulant, aliases: [Adderall]}
lisdexamfetamine: {class: stimulant, aliases: [Vyvanse]}
phentermine: {class: stimulant}
buspirone: {class: other mental health drug, aliases: [Buspar]}
lithium: {class: other mental health drug}
melatonin: {class: other mental health drug}
atomoxetine: {class: other mental health drug, aliases: [Strattera]}
varenicline: {class: addiction drug, aliases: [Chantix], strengths: [0.5 mg, 1 mg]}
naltrexone: {class: addiction drug, strengths: [25 mg, 50 mg]}
naloxone: {class: addiction drug, aliases: [Narcan]}
acamprosate: {class: addiction drug}
nicotine patch: {class: addiction drug, aliases: [Nicoderm]}
donepezil: {class: dementia drug, aliases: [Aricept], strengths: [5 mg, 10 mg], how: at bedtime}
memantine: {class: dementia drug, aliases: [Namenda]}
rivastigmine: {class: dementia drug, aliases: [Exelon]}
carbidopa-levodopa: {class: parkinson drug, aliases: [Sinemet, levodopa]}
ropinirole: {class: parkinson drug, aliases: [Requip]}
pramipexole: {class: parkinson drug, aliases: [Mirapex]}
albuterol: {class: rescue inhaler, aliases: [Ventolin, ProAir, salbutamol], strengths: [2 puffs], how: as needed}
ipratropium: {class: rescue inhaler, aliases: [Atrovent]}
budesonide-formoterol: {class: steroid inhaler, aliases: [Symbicort, budesonide]}
fluticasone-salmeterol: {class: steroid inhaler, aliases: [Advair]}
beclomethasone: {class: steroid inhaler, aliases: [Qvar]}
tiotropium: {class: lung drug, aliases: [Spiriva], strengths: [2 puffs]}
umeclidinium: {class: lung drug, aliases: [Incruse, Trelegy]}
montelukast: {class: lung drug, aliases: [Singulair]}
fluticasone: {class: nasal spray, aliases: [Flonase]}
azelastine: {class: nasal spray}
mometasone: {class: nasal spray, aliases: [Nasonex]}
oxymetazoline: {class: nasal spray, aliases: [Afrin]}
cetirizine: {class: antihistamine, aliases: [Zyrtec], strengths: [5 mg, 10 mg]}
loratadine: {class: antihistamine, aliases: [Claritin], strengths: [10 mg]}
fexofenadine: {class: antihistamine, aliases: [Allegra], strengths: [180 mg]}
diphenhydramine: {class: antihistamine, aliases: [Benadryl], strengths: [25 mg, 50 mg], how: at bedtime}
hydroxyzine: {class: antihistamine, aliases: [Atarax]}
meclizine: {class: antihistamine, aliases: [Antivert]}
benzonatate: {class: cough drug, aliases: [Tessalon], strengths: [100 mg, 200 mg]}
guaifenesin: {class: cough drug, aliases: [Mucinex]}
dextromethorphan: {class: cough drug, aliases: [Robitussin, Delsym, NyQuil, DayQuil]}
pseudoephedrine: {class: cough drug, aliases: [Sudafed]}
phenylephrine: {class: cough drug}
prednisone: {class: steroid, aliases: [Deltasone], strengths: [5 mg, 10 mg, 15 mg, 20 mg, 40 mg, 60 mg]}
prednisolone: {class: steroid}
methylprednisolone: {class: steroid, aliases: [Medrol]}
dexamethasone: {class: steroid, aliases: [Decadron]}
triamcinolone: {class: steroid cream, aliases: [Kenalog]}
hydrocortisone: {class: steroid cream}
clobetasol: {class: steroid cream}
betamethasone: {class: steroid cream}
adapalene: {class: other skin drug, aliases: [Differin]}
benzoyl peroxide: {class: other skin drug}
tretinoin: {class: other skin drug, aliases: [Retin-A]}
isotretinoin: {class: other skin drug, aliases: [Accutane]}
azelaic acid: {class: other skin drug, aliases: [Finacea]}
salicylic acid: {class: other skin drug}
minoxidil: {class: other skin drug, aliases: [Rogaine]}
lidocaine: {class: other skin drug, aliases: [Lidoderm]}
capsaicin: {class: other skin drug}
tacrolimus: {class: other skin drug}
calcipotriene: {class: other skin drug}
ofloxacin: {class: eye or ear drug}
polymyxin: {class: eye or ear drug, aliases: [Polytrim]}
olopatadine: {class: eye or ear drug, aliases: [Pataday]}
latanoprost: {class: eye or ear drug, aliases: [Xalatan], strengths: [1 drop], how: in each eye at bedtime}
timolol: {class: eye or ear drug}
carbamide peroxide: {class: eye or ear drug, aliases: [Debrox]}
allopurinol: {class: gout drug, aliases: [Zyloprim], strengths: [100 mg, 300 mg]}
febuxostat: {class: gout drug, aliases: [Uloric]}
colchicine: {class: colchicine, aliases: [Colcrys]}
alendronate: {class: bone drug, aliases: [Fosamax], strengths: [70 mg], how: once a week}
risedronate: {class: bone drug, aliases: [Actonel]}
denosumab: {class: bone drug, aliases: [Prolia]}
methotrexate: {class: immune drug}
adalimumab: {class: immune drug, aliases: [Humira]}
etanercept: {class: immune drug, aliases: [Enbrel]}
azathioprine: {class: immune drug}
tamsulosin: {class: alpha blocker, aliases: [Flomax], strengths: [0.4 mg, 0.8 mg]}
doxazosin: {class: alpha blocker}
terazosin: {class: alpha blocker}
finasteride: {class: bladder or prostate drug, aliases: [Proscar, Propecia]}
oxybutynin: {class: bladder or prostate drug, aliases: [Ditropan]}
mirabegron: {class: bladder or prostate drug, aliases: [Myrbetriq]}
solifenacin: {class: bladder or prostate drug, aliases: [Vesicare]}
phenazopyridine: {class: bladder or prostate drug, aliases: [Pyridium]}
sildenafil: {class: erection drug, aliases: [Viagra], strengths: [25 mg, 50 mg, 100 mg]}
tadalafil: {class: erection drug, aliases: [Cialis]}
estradiol: {class: other hormone, aliases: [Estrace]}
norgestimate-ethinyl estradiol: {class: estrogen, aliases: [Sprintec]}
conjugated estrogens: {class: estrogen, aliases: [Premarin]}
norethindrone: {class: other hormone}
progesterone: {class: other hormone, aliases: [Prometrium]}
medroxyprogesterone: {class: other hormone, aliases: [Depo-Provera, Provera]}
levonorgestrel: {class: other hormone, aliases: [Mirena]}
tamoxifen: {class: other hormone}
anastrozole: {class: other hormone}
epinephrine: {class: other hormone, aliases: [EpiPen]}
tranexamic acid: {class: clotting drug, aliases: [Lysteda], strengths: [650 mg, 1300 mg]}
ferrous sulfate: {class: supplement, strengths: [325 mg]}
cyanocobalamin: {class: supplement}
folic acid: {class: supplement}
cholecalciferol: {class: supplement}
pyridoxine: {class: supplement, aliases: [vitamin B6], strengths: [25 mg, 50 mg]}
potassium chloride: {class: supplement}
