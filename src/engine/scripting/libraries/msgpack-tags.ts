/** The first byte of a MessagePack value. Each run of tags doubles the width of what follows. */
export const Tag = {
  /** These three hold a small length in their low bits. Below them lie the integers up to 127. */
  ShortMap: 0x80,
  ShortArray: 0x90,
  ShortString: 0xa0,
  Nil: 0xc0,
  False: 0xc2,
  True: 0xc3,
  Float32: 0xca,
  Float64: 0xcb,
  Unsigned8: 0xcc,
  Signed8: 0xd0,
  Signed64: 0xd3,
  String8: 0xd9,
  Array16: 0xdc,
  Map16: 0xde,
  /** From here on lie the integers from -32 to -1. */
  Negative: 0xe0,
} as const;
