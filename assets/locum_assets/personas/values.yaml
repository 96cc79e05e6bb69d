# What personas are drawn from. A value is drawn by its weight, among those that suit the age.
# A value may be listed again with another weight for other ages.
patient_ages: {18-29: 14, 30-44: 21, 45-64: 33, 65-79: 22, 80-89: 8, 90-99: 1.9, 100-105: 0.1}
doctor_ages: {29-39: 26, 40-54: 39, 55-64: 24, 65-74: 11}
nurse_ages: {22-39: 45, 40-54: 35, 55-66: 20}
# Mean and standard deviation.
height_cm: {female: [162, 7], male: [176, 7.5]}
median_body_mass_index: 27.5
english_fluency: {native: 80, fluent: 10, intermediate: 6, basic: 4}
marital_status:
- {value: single, ages: 18-29, weight: 80}
- {value: single, ages: 30-49, weight: 28}
- {value: single, ages: 50-105, weight: 9}
- {value: married, ages: 21-29, weight: 22}
- {value: married, ages: 30-84, weight: 58}
- {value: married, ages: 85-99, weight: 25}
- {value: divorced, ages: 28-105, weight: 13}
- {value: widowed, ages: 50-69, weight: 5}
- {value: widowed, ages: 70-84, weight: 28}
- {value: widowed, ages: 85-105, weight: 75}
insurance:
- {value: employer plan, ages: 18-64, weight: 62, working: true}
- {value: employer plan, ages: 65-72, weight: 25, working: true}
- {value: parent's plan, ages: 18-25, weight: 45}
- {value: marketplace plan, ages: 18-64, weight: 11}
- {value: Medicaid, ages: 18-64, weight: 16}
- {value: uninsured, ages: 18-64, weight: 9}
- {value: Medicare, ages: 65-105, weight: 45}
- {value: Medicare Advantage, ages: 65-105, weight: 45}
- {value: Medicare and Medicaid, ages: 65-105, weight: 10}
# The share who have retired, from each age on. They become "retired teacher" and so on.
retired: {55: 0.12, 62: 0.4, 66: 0.72, 72: 0.9, 81: 1}
occupation:
- {value: student, ages: 18-25, weight: 16, working: false}
- {value: unemployed, ages: 18-61, weight: 2.5, working: false}
- {value: homemaker, ages: 24-64, weight: 2.5, working: false}
- {value: teacher, ages: 23-68}
- {value: cashier, ages: 18-70}
- {value: truck driver, ages: 22-68}
- {value: accountant, ages: 23-72}
- {value: electrician, ages: 20-67}
- {value: home health aide, ages: 19-68}
- {value: software developer, ages: 22-66}
- {value: cook, ages: 18-68}
- {value: warehouse worker, ages: 18-64}
- {value: office manager, ages: 26-69}
- {value: mechanic, ages: 19-67}
- {value: bus driver, ages: 23-70}
- {value: hair stylist, ages: 19-70}
- {value: janitor, ages: 18-72}
- {value: bank teller, ages: 19-66}
- {value: mail carrier, ages: 20-66}
- {value: carpenter, ages: 19-67}
- {value: librarian, ages: 24-72}
- {value: social worker, ages: 24-68}
- {value: real estate agent, ages: 23-76}
- {value: farmer, ages: 20-80}
- {value: police officer, ages: 22-58}
- {value: receptionist, ages: 18-70}
- {value: plumber, ages: 20-67}
- {value: lawyer, ages: 26-76}
- {value: engineer, ages: 23-70}
- {value: store manager, ages: 24-67}
- {value: server, ages: 18-60}
- {value: landscaper, ages: 18-64}
- {value: factory worker, ages: 18-66}
- {value: graphic designer, ages: 22-66}
- {value: security guard, ages: 20-72}
- {value: dental assistant, ages: 20-65}
- {value: sales rep, ages: 21-68}
- {value: delivery driver, ages: 19-66}
- {value: childcare worker, ages: 18-66}
- {value: baker, ages: 18-70}
- {value: musician, ages: 18-80}
- {value: bookkeeper, ages: 21-74}
- {value: welder, ages: 19-64}
- {value: paralegal, ages: 22-68}
- {value: barista, ages: 18-40}
- {value: flight attendant, ages: 21-66}
- {value: insurance agent, ages: 23-72}
- {value: house painter, ages: 18-66}
- {value: florist, ages: 19-74}
