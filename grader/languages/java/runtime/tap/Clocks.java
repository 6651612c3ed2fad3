package cuegrade;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.MonthDay;
import java.time.OffsetDateTime;
import java.time.Year;
import java.time.YearMonth;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.Locale;
import java.util.TimeZone;
import java.util.concurrent.TimeUnit;

/** Logs and skips sleeps, and moves the program's clocks on by as much. */
public final class Clocks {
  private static final long NS_PER_MS = 1_000_000;
  private static final long CENTURY_MS = 3_155_760_000_000L;

  private static volatile long skippedNs;
  private static int logged;
  private static boolean fixed;
  private static long startMs;
  private static long firstReadMs;

  private Clocks() {}

  static void startAt(long seconds) {
    fixed = true;
    startMs = seconds * 1000;
  }

  /** A fixed clock starts when it is first read, so a seed taken from it is the same on every run. */
  public static synchronized long currentTimeMillis() {
    long realMs = System.currentTimeMillis();
    if (fixed && firstReadMs == 0) firstReadMs = realMs;
    return startMs + realMs - firstReadMs + skippedNs / NS_PER_MS;
  }

  public static long nanoTime() {
    return System.nanoTime() + skippedNs;
  }

  public static Instant nowInstant() {
    return Instant.ofEpochMilli(currentTimeMillis());
  }

  /** The program's clock, as java.time takes one. */
  private static final class Moved extends Clock {
    private final ZoneId zone;

    Moved(ZoneId zone) {
      this.zone = zone;
    }

    @Override
    public ZoneId getZone() {
      return zone;
    }

    @Override
    public Clock withZone(ZoneId other) {
      return new Moved(other);
    }

    @Override
    public Instant instant() {
      return nowInstant();
    }
  }

  public static Clock system(ZoneId zone) {
    return new Moved(zone);
  }

  public static Clock systemDefaultZone() {
    return system(ZoneId.systemDefault());
  }

  public static Clock systemUTC() {
    return system(ZoneOffset.UTC);
  }

  public static ZonedDateTime nowZonedDateTime() { return ZonedDateTime.now(systemDefaultZone()); }
  public static ZonedDateTime nowZonedDateTime(ZoneId zone) { return ZonedDateTime.now(system(zone)); }
  public static OffsetDateTime nowOffsetDateTime() { return OffsetDateTime.now(systemDefaultZone()); }
  public static OffsetDateTime nowOffsetDateTime(ZoneId zone) { return OffsetDateTime.now(system(zone)); }
  public static LocalDateTime nowLocalDateTime() { return LocalDateTime.now(systemDefaultZone()); }
  public static LocalDateTime nowLocalDateTime(ZoneId zone) { return LocalDateTime.now(system(zone)); }
  public static LocalDate nowLocalDate() { return LocalDate.now(systemDefaultZone()); }
  public static LocalDate nowLocalDate(ZoneId zone) { return LocalDate.now(system(zone)); }
  public static LocalTime nowLocalTime() { return LocalTime.now(systemDefaultZone()); }
  public static LocalTime nowLocalTime(ZoneId zone) { return LocalTime.now(system(zone)); }
  public static Year nowYear() { return Year.now(systemDefaultZone()); }
  public static Year nowYear(ZoneId zone) { return Year.now(system(zone)); }
  public static YearMonth nowYearMonth() { return YearMonth.now(systemDefaultZone()); }
  public static YearMonth nowYearMonth(ZoneId zone) { return YearMonth.now(system(zone)); }
  public static MonthDay nowMonthDay() { return MonthDay.now(systemDefaultZone()); }
  public static MonthDay nowMonthDay(ZoneId zone) { return MonthDay.now(system(zone)); }

  public static Date newDate() { return new Date(currentTimeMillis()); }
  public static GregorianCalendar newGregorianCalendar() { return moved(new GregorianCalendar()); }
  public static Calendar getInstance() { return moved(Calendar.getInstance()); }
  public static Calendar getInstance(TimeZone zone) { return moved(Calendar.getInstance(zone)); }
  public static Calendar getInstance(Locale locale) { return moved(Calendar.getInstance(locale)); }

  private static <Kind extends Calendar> Kind moved(Kind calendar) {
    calendar.setTimeInMillis(currentTimeMillis());
    return calendar;
  }

  public static void sleep(long ms) throws InterruptedException {
    sleep(ms, 0);
  }

  public static void sleep(Duration span) throws InterruptedException {
    if (!span.isNegative()) sleep(span.toMillis(), (int) (span.getNano() % NS_PER_MS));
  }

  public static void sleep(TimeUnit unit, long count) throws InterruptedException {
    if (count > 0) sleep(unit.toMillis(count), (int) (unit.toNanos(count) % NS_PER_MS));
  }

  public static void sleep(long ms, int extraNs) throws InterruptedException {
    if (!Records.recording() || ms < 0 || extraNs < 0 || extraNs >= NS_PER_MS) {
      Thread.sleep(ms, extraNs);
      return;
    }
    if (Thread.interrupted()) throw new InterruptedException("sleep interrupted");
    long ns = Math.min(ms, CENTURY_MS) * NS_PER_MS + extraNs;
    long wakeNs = nanoTime() + ns;
    if (logged < Records.MOST_LOGGED) {
      logged++;
      Records.send("S", Double.toString(ns / 1e9));
    }
    boolean alone = Thread.activeCount() == 1;
    // Threads use sleeps to take turns, and a tenth of each keeps their order.
    if (!alone) Thread.sleep(ms / 10);
    synchronized (Clocks.class) {
      skippedNs += alone ? ns : Math.max(0, wakeNs - nanoTime());
    }
  }
}
