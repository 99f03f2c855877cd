// A module's value is its type's id, then fields that each say what kind they are, then an end mark.
// Redis: RM_SaveUnsigned and its kin, module.c. The fields of a filter are RedisBloom's: BFRdbSave.
import type { Bytes } from "../../../common/bytes";
import { BLOOM_MODULE } from "../../modules";
import { BLOOM_TYPE, BloomFilter, bytesFor } from "../../modules/bloom/filter";
import { hashesTo64Bits, isSound, type Outline } from "../../modules/bloom/outline";
import { SubFilter } from "../../modules/bloom/sub-filter";
import type { Server } from "../../server/server";
import { check } from "./blocks";
import { moduleId, moduleTypeOf, type SpanKind } from "./format";
import type { RdbInput } from "./input";
import type { RdbOutput } from "./output";
import { bloomIsOff, corrupt, needsModule, overLimit } from "./refusals";

enum Field {
  End = 0,
  Unsigned = 2,
  Double = 4,
  String = 5,
}

/** The version that is written is the first to save the expansion. */
const VERSION = { withOptions: 2, written: 4 };
const EARLY_EXPANSION = 2;

export interface ParsedFilter extends Outline {
  readonly type: typeof BLOOM_TYPE;
  readonly key: Bytes;
  readonly subFilters: SubFilter[];
}

export function writeFilter(output: RdbOutput, filter: BloomFilter): void {
  const tagged = (field: Field): RdbOutput => {
    output.length(field);
    return output;
  };
  output.length(moduleId(BLOOM_TYPE, VERSION.written));
  for (const count of [filter.length, filter.subFilters.length, filter.options, filter.expansion]) {
    tagged(Field.Unsigned).length(count);
  }
  for (const { sizing, array, items } of filter.subFilters) {
    tagged(Field.Unsigned).length(sizing.capacity);
    tagged(Field.Double).double(sizing.errorRate);
    tagged(Field.Unsigned).length(sizing.hashes);
    tagged(Field.Double).double(sizing.bitsPerItem);
    tagged(Field.Unsigned).length(sizing.bits);
    tagged(Field.Unsigned).length(sizing.log2Bits);
    tagged(Field.String).block(array);
    tagged(Field.Unsigned).length(items);
  }
  output.length(Field.End);
}

/** Refuses, by name, any module's value but a Bloom filter. */
export function parseModuleValue(input: RdbInput, key: Bytes): ParsedFilter {
  const id = input.unsigned();
  const { name, version } = moduleTypeOf(id);
  input.label("module", name);
  const readable = version >= VERSION.withOptions && version <= VERSION.written;
  if (name !== BLOOM_TYPE || !readable) throw needsModule(id, key);

  const unsigned = (kind: SpanKind): number =>
    input.labelled(kind, Number(passTag(input, Field.Unsigned).unsigned()));
  const items = unsigned("filter-items");
  const count = passTag(input, Field.Unsigned).count();
  const options = unsigned("filter-setting");
  if (!hashesTo64Bits({ options })) throw needsModule(id, key);
  const expansion = version === VERSION.written ? unsigned("filter-setting") : EARLY_EXPANSION;
  const subFilters = Array.from({ length: count }, () => {
    const sizing = {
      capacity: unsigned("filter-setting"),
      errorRate: passTag(input, Field.Double).double("filter-setting"),
      hashes: unsigned("filter-setting"),
      bitsPerItem: passTag(input, Field.Double).double("filter-setting"),
      bits: unsigned("filter-setting"),
      log2Bits: unsigned("filter-setting"),
    };
    const array = passTag(input, Field.String).block("filter-bits");
    return new SubFilter(sizing, unsigned("filter-items"), array);
  });
  passTag(input, Field.End).label("module");
  return { type: BLOOM_TYPE, key, items, options, expansion, subFilters };
}

export function buildFilter({ modules, limits }: Server, parsed: ParsedFilter): BloomFilter {
  const { key, subFilters, expansion, options } = parsed;
  if (!modules.includes(BLOOM_MODULE)) throw bloomIsOff(key);
  const hasItsBits = subFilters.every(({ sizing, array }) => sizing.bits === 8 * array.length);
  check(hasItsBits && isSound(parsed), "a Bloom filter's sizes disagree");
  if (bytesFor(subFilters.map(({ sizing }) => sizing)) > limits.valueBytes) {
    throw overLimit(limits, "valueBytes");
  }
  return new BloomFilter(subFilters, expansion, options);
}

function passTag(input: RdbInput, expected: Field): RdbInput {
  const { offset } = input;
  if (input.unsigned() === (expected as number)) return input;
  throw corrupt(offset, "a Bloom filter has a field of the wrong kind");
}
