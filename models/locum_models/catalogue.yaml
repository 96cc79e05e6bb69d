# The models that Locum knows by name. Within a role the best comes first, and the first one that
# is installed is the default.
#
# Sources are tried in order: ready-made files, then the maker's checkpoint, converted locally.
# A file's value is its SHA-256. Where that is null and the source has no revision, the source has
# not been fetched for Locum: the hub's commit and checksum are taken at download time.
# `run` says whether Locum has been run with the model.

gemma3-27b:
  role: language
  engine: llama
  licence: Gemma Terms of Use
  languages: [en, ja, ko]
  size_mb: 16500
  sets: [workstation]
  run: false
  quantization: Q4_K_M
  sources:
    - repo: ggml-org/gemma-3-27b-it-GGUF
      files:
        gemma-3-27b-it-Q4_K_M.gguf: null

qwen3-14b:
  role: language
  engine: llama
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 9000
  sets: [workstation]
  run: false
  quantization: Q4_K_M
  sources:
    - repo: Qwen/Qwen3-14B-GGUF
      files:
        Qwen3-14B-Q4_K_M.gguf: null

qwen3-8b:
  role: language
  engine: llama
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 5030
  sets: [workstation]
  run: false
  quantization: Q4_K_M
  sources:
    - repo: Qwen/Qwen3-8B-GGUF
      files:
        Qwen3-8B-Q4_K_M.gguf: null

smollm2-1.7b:
  role: language
  engine: llama
  licence: Apache-2.0
  languages: [en]
  size_mb: 1060
  sets: [starter, language]
  run: true
  quantization: Q4_K_M
  sources:
    - repo: bartowski/SmolLM2-1.7B-Instruct-GGUF
      files:
        SmolLM2-1.7B-Instruct-Q4_K_M.gguf: null
    - repo: HuggingFaceTB/SmolLM2-1.7B-Instruct
      revision: 31b70e2e869a7173562077fd711b654946d38674
      convert: true
      files:
        config.json: 994f50b16abb4ae00880baefe03c10260b5bd608d2bf586f7056ca05a534feea
        tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
        tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
        model.safetensors: f55217be716b6a997b97b9d8d7eb6fad02e00858f5010ec24f64603c3a98a0e8

smollm2-135m:
  role: language
  engine: llama
  licence: Apache-2.0
  languages: [en]
  size_mb: 105
  sets: [test]
  last_resort: true
  run: true
  quantization: Q4_K_M
  sources:
    - repo: bartowski/SmolLM2-135M-Instruct-GGUF
      files:
        SmolLM2-135M-Instruct-Q4_K_M.gguf: null
    - repo: HuggingFaceTB/SmolLM2-135M-Instruct
      revision: 12fd25f77366fa6b3b4b768ec3050bf629380bac
      convert: true
      files:
        config.json: 8eb740e8bbe4cff95ea7b4588d17a2432deb16e8075bc5828ff7ba9be94d982a
        tokenizer.json: 9ca9acddb6525a194ec8ac7a87f24fbba7232a9a15ffa1af0c1224fcd888e47c
        tokenizer_config.json: 4ec77d44f62efeb38d7e044a1db318f6a939438425312dfa333b8382dbad98df
        model.safetensors: 5af571cbf074e6d21a03528d2330792e532ca608f24ac70a143f6b369968ab8c

piper-bryce:
  role: voice
  engine: piper
  licence: MIT; recordings in the public domain
  languages: [en]
  size_mb: 64
  sets: [starter, voices, test]
  run: true
  speakers: [{id: "0", gender: male}]
  sources:
    - repo: rhasspy/piper-voices
      revision: 787e2bde51f316fdd6727dbe37b765f37c766413
      files:
        en/en_US/bryce/medium/en_US-bryce-medium.onnx.json: 7ceb1bc4af6d4e41b6d1edbb86c67e91e01eaa71f66db4cd0ae92ac704d415be
        en/en_US/bryce/medium/en_US-bryce-medium.onnx: dc9caa6c313199ffb5ac698b6e542fa6cba388aeaf2731e25262e33b9810aef1

piper-john:
  role: voice
  engine: piper
  licence: MIT; recordings in the public domain
  languages: [en]
  size_mb: 64
  sets: [starter, voices, test]
  run: true
  speakers: [{id: "0", gender: male}]
  sources:
    - repo: rhasspy/piper-voices
      revision: 787e2bde51f316fdd6727dbe37b765f37c766413
      files:
        en/en_US/john/medium/en_US-john-medium.onnx.json: af60f177b6b550f3d7a302720c0fb89e7f94a82b5dca464775ef63b1c69ba09a
        en/en_US/john/medium/en_US-john-medium.onnx: 789c6c875726e627ddee93d51d8727859abe9c091c3d141591f4b83c2072e988

piper-norman:
  role: voice
  engine: piper
  licence: MIT; recordings in the public domain
  languages: [en]
  size_mb: 64
  sets: [starter, voices, test]
  run: true
  speakers: [{id: "0", gender: male}]
  sources:
    - repo: rhasspy/piper-voices
      revision: 787e2bde51f316fdd6727dbe37b765f37c766413
      files:
        en/en_US/norman/medium/en_US-norman-medium.onnx.json: 6c2db7f558a4a8deb9fe822583c1c5105f6c4e834dd0f9de8ad17a888ee9fe1d
        en/en_US/norman/medium/en_US-norman-medium.onnx: b9739443232a80a59c7d18810dd856899bf16a7964725f5ab81ea49b1351cb71

piper-kristin:
  role: voice
  engine: piper
  licence: MIT; recordings in the public domain
  languages: [en]
  size_mb: 64
  sets: [starter, voices, test]
  run: true
  speakers: [{id: "0", gender: female}]
  sources:
    - repo: rhasspy/piper-voices
      revision: 787e2bde51f316fdd6727dbe37b765f37c766413
      files:
        en/en_US/kristin/medium/en_US-kristin-medium.onnx.json: 5681426d4aead22195de70531eeeeddb46493cfaffc5764b2ea3db73428b651c
        en/en_US/kristin/medium/en_US-kristin-medium.onnx: 5849957f929cbf720c258f8458692d6103fff2f0e3d3b19c8259474bb06a18d4

piper-ljspeech:
  role: voice
  engine: piper
  licence: MIT; recordings in the public domain
  languages: [en]
  size_mb: 64
  sets: [starter, voices, test]
  run: true
  speakers: [{id: "0", gender: female}]
  sources:
    - repo: rhasspy/piper-voices
      revision: 787e2bde51f316fdd6727dbe37b765f37c766413
      files:
        en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx.json: 141d612cc0a95ed7efc1ca936b845c2364967f2e9217c5dbfcf69fc4d6c65860
        en/en_US/ljspeech/medium/en_US-ljspeech-medium.onnx: 6f52a751e2349abe7a76735eb09dc1875298c77ea2342ffd2fef79ff81b87f22

piper-cori:
  role: voice
  engine: piper
  licence: MIT; recordings in the public domain
  languages: [en]
  size_mb: 114
  sets: [starter, voices, test]
  run: true
  speakers: [{id: "0", gender: female}]
  sources:
    - repo: rhasspy/piper-voices
      revision: 787e2bde51f316fdd6727dbe37b765f37c766413
      files:
        en/en_GB/cori/high/en_GB-cori-high.onnx.json: 9e7fb5b5671612c22f3c81cbe46c1ae87b031a4632bcb509e499dad6f1e2adec
        en/en_GB/cori/high/en_GB-cori-high.onnx: 470b4dd634c98f8a4850d7626ffc3dfc90774628eeef6605a6dd8f88f30a5903

piper-libritts:
  role: voice
  engine: piper
  licence: MIT; recordings (LibriTTS) CC BY 4.0
  languages: [en]
  size_mb: 137
  sets: [workstation]
  run: false
  sources:
    - repo: rhasspy/piper-voices
      files:
        en/en_US/libritts/high/en_US-libritts-high.onnx.json: null
        en/en_US/libritts/high/en_US-libritts-high.onnx: null

kokoro:
  role: voice
  engine: kokoro
  licence: Apache-2.0
  languages: [en, ja]
  size_mb: 340
  sets: [workstation]
  run: false
  sources:
    - repo: onnx-community/Kokoro-82M-v1.0-ONNX
      revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
      files:
        tokenizer.json: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
        onnx/model.onnx: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb
        voices/af_alloy.bin: null
        voices/af_aoede.bin: null
        voices/af_bella.bin: null
        voices/af_heart.bin: null
        voices/af_jessica.bin: null
        voices/af_kore.bin: null
        voices/af_nicole.bin: null
        voices/af_nova.bin: null
        voices/af_river.bin: null
        voices/af_sarah.bin: null
        voices/af_sky.bin: null
        voices/am_adam.bin: null
        voices/am_echo.bin: null
        voices/am_eric.bin: null
        voices/am_fenrir.bin: null
        voices/am_liam.bin: null
        voices/am_michael.bin: null
        voices/am_onyx.bin: null
        voices/am_puck.bin: null
        voices/am_santa.bin: null
        voices/bf_alice.bin: null
        voices/bf_emma.bin: null
        voices/bf_isabella.bin: null
        voices/bf_lily.bin: null
        voices/bm_daniel.bin: null
        voices/bm_fable.bin: null
        voices/bm_george.bin: null
        voices/bm_lewis.bin: null
        voices/jf_alpha.bin: null
        voices/jf_gongitsune.bin: null
        voices/jf_nezumi.bin: null
        voices/jf_tebukuro.bin: null
        voices/jm_kumo.bin: null
    # Some mirrors lack the voices, which `locum models add` can then supply.
    - repo: onnx-community/Kokoro-82M-v1.0-ONNX
      revision: 1939ad2a8e416c0acfeecc08a694d14ef25f2231
      files:
        tokenizer.json: 77a02c8e164413299b4b4c403b14f8e0e1c1b727db4d46a09d6327b861060a34
        onnx/model.onnx: 8fbea51ea711f2af382e88c833d9e288c6dc82ce5e98421ea61c058ce21a34cb

whisper-large-v3:
  role: recognition
  engine: whisper
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 3090
  sets: [workstation]
  run: false
  # The table of spellings that error rates need. Ready-made folders lack it.
  extras: &spellings
    repo: openai/whisper-tiny
    revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
    files:
      normalizer.json: bf1c507dc8724ca9cf9903640dacfb69dae2f00edee4f21ceba106a7392f26dd
  sources:
    - repo: Systran/faster-whisper-large-v3
      files:
        config.json: null
        tokenizer.json: null
        model.bin: null
        vocabulary.json: null
        preprocessor_config.json: null
    - repo: openai/whisper-large-v3
      convert: true
      files: &large-v3
        config.json: null
        generation_config.json: null
        preprocessor_config.json: null
        tokenizer.json: null
        tokenizer_config.json: null
        model.safetensors: null

whisper-turbo:
  role: recognition
  engine: whisper
  licence: MIT
  languages: [en, ja, ko]
  size_mb: 1620
  sets: [workstation]
  run: false
  extras: *spellings
  sources:
    - repo: openai/whisper-large-v3-turbo
      convert: true
      files: &turbo
        config.json: null
        generation_config.json: null
        preprocessor_config.json: null
        tokenizer.json: null
        tokenizer_config.json: null
        model.safetensors: null

whisper-small:
  role: recognition
  engine: whisper
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 487
  sets: [starter, recognition]
  run: true
  extras: *spellings
  sources:
    - repo: Systran/faster-whisper-small
      files:
        config.json: null
        tokenizer.json: null
        model.bin: null
        vocabulary.txt: null
    - repo: openai/whisper-small
      revision: 973afd24965f72e36ca33b3055d56a652f456b4d
      convert: true
      files: &small
        config.json: e6a2b489da1b5aed65a8eb8d1e7466fa867ad5643a8bc138ba708bd56b2875c4
        generation_config.json: 71565b8ef50d0bf7a1193ed4bbed195b94e70c18894d81bba2f1233dcec3ab53
        preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
        tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
        tokenizer_config.json: 2a4c4281cf9f51ac6ccc406fdc711a087afe6530f671fa7b80953edc498275ce
        model.safetensors: 1d7734884874f1a1513ed9aa760a4f8e97aaa02fd6d93a3a85d27b2ae9ca596b

whisper-base:
  role: recognition
  engine: whisper
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 149
  sets: []
  run: true
  extras: *spellings
  sources:
    - repo: Systran/faster-whisper-base
      files:
        config.json: null
        tokenizer.json: null
        model.bin: null
        vocabulary.txt: null
    - repo: openai/whisper-base
      revision: e37978b90ca9030d5170a5c07aadb050351a65bb
      convert: true
      files: &base
        config.json: a153c53883a6799b6f056b4a8d1a515c9926d03994682ba88a7616618d7da0c1
        generation_config.json: 444b3f636d2fff89dd9ecf549e2a085b61f7ff0fa0246d4628bac6a3b8cc9ba4
        preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
        tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
        tokenizer_config.json: 2a4c4281cf9f51ac6ccc406fdc711a087afe6530f671fa7b80953edc498275ce
        model.safetensors: 07cadb9f25677c8d50df603e66a98fbd842cce45047139baeb16e6219a1e807b

whisper-tiny:
  role: recognition
  engine: whisper
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 79
  sets: [starter, tuning, test]
  last_resort: true
  run: true
  extras: *spellings
  sources:
    - repo: Systran/faster-whisper-tiny
      files:
        config.json: null
        tokenizer.json: null
        model.bin: null
        vocabulary.txt: null
    - repo: openai/whisper-tiny
      revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
      convert: true
      files: &tiny
        config.json: ffdccec4f3211f4c63310f2b7098f309fe70f3952cedc5e4d11e43f5b2379b98
        generation_config.json: a5d5325911f16e74001a72fa13d6e208eee51548f994646de1f4b4cc8b35b512
        preprocessor_config.json: 9b5cd03a36fbb8a627c64d98a5b5b126ead95a77720723944487311f0110b666
        tokenizer.json: 27fc476bfe7f17299480be2273fc0608e4d5a99aba2ab5dec5374b4482d1a566
        tokenizer_config.json: 2a4c4281cf9f51ac6ccc406fdc711a087afe6530f671fa7b80953edc498275ce
        model.safetensors: 7ebd0e69e78190ffe1438491fa05cc1f5c1aa3a4c4db3bc1723adbb551ea2395

# Fine-tuning starts from the maker's own files, which faster-whisper's folders do not keep.
whisper-large-v3-checkpoint:
  role: checkpoint
  engine: transformers
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 3090
  sets: []
  run: false
  extras: *spellings
  sources:
    - repo: openai/whisper-large-v3
      files: *large-v3

whisper-turbo-checkpoint:
  role: checkpoint
  engine: transformers
  licence: MIT
  languages: [en, ja, ko]
  size_mb: 1620
  sets: [workstation]
  run: false
  extras: *spellings
  sources:
    - repo: openai/whisper-large-v3-turbo
      files: *turbo

whisper-small-checkpoint:
  role: checkpoint
  engine: transformers
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 970
  sets: []
  run: false
  extras: *spellings
  sources:
    - repo: openai/whisper-small
      revision: 973afd24965f72e36ca33b3055d56a652f456b4d
      files: *small

whisper-base-checkpoint:
  role: checkpoint
  engine: transformers
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 293
  sets: []
  run: false
  extras: *spellings
  sources:
    - repo: openai/whisper-base
      revision: e37978b90ca9030d5170a5c07aadb050351a65bb
      files: *base

whisper-tiny-checkpoint:
  role: checkpoint
  engine: transformers
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 154
  sets: [starter, tuning, test]
  run: true
  extras: *spellings
  sources:
    - repo: openai/whisper-tiny
      revision: 169d4a4341b33bc18d8881c4b69c2e104e1cc0af
      files: *tiny

wav2vec2-base:
  role: recognition
  engine: transformers
  licence: Apache-2.0
  languages: [en]
  size_mb: 378
  sets: [benchmarks]
  run: true
  sources:
    - repo: facebook/wav2vec2-base-960h
      revision: 22aad52d435eb6dbaf354bdad9b0da84ce7d6156
      files:
        config.json: d3ec255c063d9f95057b553b19c20135b259875834a4fe9deb218a6be25b4cf3
        preprocessor_config.json: b225d617c025463b9e157e06afea8b90dc7078fc70b013c533328423e0486b4a
        tokenizer_config.json: dc790594f5bc351a4311c6624f40acd95850d4aaf2a5cb3c656c9b610720b608
        vocab.json: 19727f8944fe6459fc3f240ae2c198395b740f6a029bd23e06656266b83bcf64
        model.safetensors: 8aa76ab2243c81747a1f832954586bc566090c83a0ac167df6f31f0fa917d74a

minilm:
  role: embedding
  engine: transformers
  licence: Apache-2.0
  languages: [en]
  size_mb: 91
  sets: [starter, judge, embedding, test]
  run: true
  sources:
    - repo: sentence-transformers/all-MiniLM-L6-v2
      revision: 1110a243fdf4706b3f48f1d95db1a4f5529b4d41
      files:
        config.json: 953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41
        tokenizer.json: be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037
        tokenizer_config.json: acb92769e8195aabd29b7b2137a9e6d6e25c476a4f15aa4355c233426c61576b
        model.safetensors: 53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db

multilingual-minilm:
  role: embedding
  engine: transformers
  licence: Apache-2.0
  languages: [en, ja, ko]
  size_mb: 480
  sets: [starter, japanese, test]
  run: true
  sources:
    - repo: sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2
      revision: e8f8c211226b894fcb81acc59f3b34ba3efd5f42
      files:
        config.json: 6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e
        model.safetensors: eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b
        sentence_bert_config.json: 70f4448f31320443fe3557cacea5abf2dcc4915dda8c80646bec9f3bb0aa5a1f
        tokenizer.json: 2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8
        tokenizer_config.json: 5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b

deberta-v3-base-mnli-fever-anli:
  role: entailment
  engine: transformers
  licence: MIT
  languages: [en]
  size_mb: 378
  sets: [starter, judge, test]
  run: true
  sources:
    - repo: MoritzLaurer/DeBERTa-v3-base-mnli-fever-anli
      revision: 6f5cf0a2b59cabb106aca4c287eed12e357e90eb
      files:
        config.json: a6c616d6dabeacf90fd0e776c741d3f0f30a05533ccf0bd3b5b62e94cfaa8d57
        tokenizer.json: 05402ffae6dd382a8491b1d29bfc139bec5d332662e86a026f433ce54c25c202
        tokenizer_config.json: 557b3d33d3f41b81ad769244e506549e98a1857d41dd58160aacd4d98d710b5a
        model.safetensors: 06d6fd89edd4f97816831626daafbdb0b029cf63bae8edc0bccab1d64e2e7707

bart-large-mnli:
  role: entailment
  engine: transformers
  licence: MIT
  languages: [en]
  size_mb: 1631
  sets: []
  run: true
  sources:
    - repo: facebook/bart-large-mnli
      revision: d7645e127eaf1aefc7862fd59a17a5aa8558b8ce
      files:
        config.json: a0f9bcb245b680a96ccae0ad8d155f267ec3e3c971ef4a4937e52ea9ba368a86
        tokenizer.json: 847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e
        tokenizer_config.json: 5e04eb606e3a1583530a42e36c2a6b6615c86f34fe77e44d9ddeb43ff940931f
        model.safetensors: cfbb687dbbd9df99fe865e1860350a22aebac4d26ee4bcb50217f1df606a018e

nli-deberta-v3-small:
  role: entailment
  engine: transformers
  licence: Apache-2.0
  languages: [en]
  size_mb: 576
  sets: []
  run: true
  sources:
    - repo: cross-encoder/nli-deberta-v3-small
      revision: fa2804872c3b4bd748f38c0185cc85775361e735
      files:
        config.json: 885d0dceae8fa5c136da9209121ec9eb11160488e840de3bc1f29353674e5712
        tokenizer.json: 5124ef2ead1a10a717703bc436de7f353da76d6340e4587719b42b1693707964
        tokenizer_config.json: f3eecd07c370ef0bf7dd3780d3cd68cf9c8b00c267e21a208ddcd8f82bfec1a6
        model.safetensors: ebc79588dd73ccfb6a3f6078519cfbf512c5305384c5ea1845bc71cd32216e86

flan-t5-base:
  role: entailment
  engine: transformers
  licence: Apache-2.0
  languages: [en]
  size_mb: 993
  sets: [benchmarks]
  run: true
  sources:
    - repo: google/flan-t5-base
      revision: 7bcac572ce56db69c1ea7c8af255c5d7c9672fc2
      files:
        config.json: 7c1853dbfa0e4aac093eb109a358b6ab25fe86b7c15185a91322f0ed26f0f940
        tokenizer.json: fe2ebbbbde2985be723e0ce18217853e4020c5e9d35bd07be2c27ab9d3ead57a
        tokenizer_config.json: 4c55124402e4ce48c7125d04b9af152a125eda9e7c80829f8f99f2ec69f3f68d
        model.safetensors: 1dfb70afdcedceb9f9fae2f9b68e004ad934361fb35b9b2bd50b45ea90790fc8
