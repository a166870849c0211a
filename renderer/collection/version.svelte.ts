/** One signal for much plain data. Whoever reads it is run again when it goes up. */
export class Version {
  #number = $state(0);

  read(): number {
    return this.#number;
  }

  raise(): void {
    this.#number++;
  }
}
