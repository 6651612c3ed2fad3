package cuegrade;

/** Stands in for ThreadLocalRandom, which cannot be seeded. Before Java 17, Random lacks these methods. */
public final class LocalRandom extends TappedRandom {
  private static final long serialVersionUID = 1;
  private static final LocalRandom CURRENT = new LocalRandom();

  public static LocalRandom current() {
    return CURRENT;
  }

  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  public long nextLong(long origin, long bound) {
    return longs(1, origin, bound).iterator().nextLong();
  }

  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  public double nextDouble(double origin, double bound) {
    return doubles(1, origin, bound).iterator().nextDouble();
  }
}
