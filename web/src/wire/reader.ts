/** Reads a packet from front to back. Reading past its end throws a RangeError. */
export class Reader {
  #offset = 0;

  constructor(private readonly packet: Uint8Array) {}

  get done(): boolean {
    return this.#offset >= this.packet.length;
  }

  u8(): number {
    const byte = this.packet[this.#offset++];
    if (byte === undefined) throw new RangeError("the packet ends early");
    return byte;
  }

  i8(): number {
    return (this.u8() << 24) >> 24;
  }

  u16(): number {
    return this.u8() | (this.u8() << 8);
  }

  uvarint(): number {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.u8();
      value += (byte & 127) * weight;
      if (byte < 128) return value;
    }
  }

  varint(): number {
    const zigzag = this.uvarint();
    return zigzag % 2 === 0 ? zigzag / 2 : -(zigzag + 1) / 2;
  }

  bytes(count: number): Uint8Array {
    const start = this.#offset;
    this.#offset += count;
    if (this.#offset > this.packet.length) throw new RangeError("the packet ends early");
    return this.packet.subarray(start, this.#offset);
  }
}
