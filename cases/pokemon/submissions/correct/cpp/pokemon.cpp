// A battle between two monsters. A made-up example of a correct submission.
#include <algorithm>
#include <array>
#include <cctype>
#include <cstdlib>
#include <iostream>
#include <optional>
#include <string>

#include "cuegrade_random.h"

namespace {

constexpr int fullHitPoints = 100;
constexpr double criticalChance = 0.05;

struct Monster {
  std::string name;
  int hitPoints = fullHitPoints;
};

enum class Effect { damage, heal };

struct Move {
  const char *name;
  Effect effect;
  double accuracy;
  int weakest, strongest;
};

// As in the sample games, the kick takes its roll and always hits.
constexpr std::array<Move, 4> moves = {{
    {"Tackle", Effect::damage, 0.90, 10, 20},
    {"High Jump Kick", Effect::damage, 1.00, 25, 30},
    {"Desperate Blow", Effect::damage, 0.10, 50, 60},
    {"Slack Off", Effect::heal, 0.95, 15, 20},
}};

std::string ask(const char *prompt) {
  std::cout << prompt << std::flush;
  std::string line;
  if (std::getline(std::cin, line)) return line;
  std::cerr << "The input ended before the game did.\n";
  std::exit(EXIT_FAILURE);
}

// The sign and digits of an integer of any size, if the answer is one as Python reads them.
std::optional<std::string> askForInteger(const char *prompt) {
  const char *const spaces = " \t\r\v\f";
  std::string text = ask(prompt);
  text.erase(text.find_last_not_of(spaces) + 1);
  text.erase(0, text.find_first_not_of(spaces));
  const std::size_t start = text.find_first_of("+-") == 0 ? 1 : 0;
  std::string number = text.substr(0, start);
  bool afterDigit = false;
  for (unsigned char character : text.substr(start)) {
    if (std::isdigit(character)) number += static_cast<char>(character);
    else if (character != '_' || !afterDigit) return std::nullopt;
    afterDigit = character != '_';
  }
  return afterDigit ? std::optional(number) : std::nullopt;
}

const Move &askForMove(const Monster &monster) {
  while (true) {
    std::cout << "Choose a move for " << monster.name << ".\n";
    for (std::size_t i = 0; i < moves.size(); i++) std::cout << i + 1 << ". " << moves[i].name << '\n';
    const long number = std::strtol(askForInteger("Enter your move: ").value_or("0").c_str(), nullptr, 10);
    if (number >= 1 && number <= static_cast<long>(moves.size())) return moves[number - 1];
  }
}

struct Roll {
  int strength = 0;
  bool critical = false;
};

Roll roll(const Move &move, int most) {
  if (cuegrade_random() > move.accuracy) return {};
  const int strength = cuegrade_randint(move.weakest, move.strongest);
  const bool critical = cuegrade_random() <= criticalChance;
  return {std::min(critical ? strength * 2 : strength, most), critical};
}

void takeTurn(Monster &active, Monster &other) {
  const Move &move = askForMove(active);
  const bool heals = move.effect == Effect::heal;
  const auto [strength, critical] = roll(move, heals ? fullHitPoints - active.hitPoints : other.hitPoints);
  if (strength == 0) {
    std::cout << (heals ? active.name + " failed to heal itself.\n" : other.name + " dodged the attack.\n");
    return;
  }
  if (heals) {
    active.hitPoints += strength;
    std::cout << active.name << " Slacked Off, healing ";
  } else {
    other.hitPoints -= strength;
    std::cout << active.name << " hit " << other.name << " with a " << move.name << " dealing ";
  }
  std::cout << strength << " points of damage.\n" << (critical ? "Critical Hit!\n" : "");
}

} // namespace

int main() {
  std::array<Monster, 2> monsters;
  for (Monster &monster : monsters) monster.name = ask("Enter the name for your monster: ");
  std::optional<std::string> seed;
  while (!seed) seed = askForInteger("Enter a seed value: ");
  cuegrade_seed_decimal(seed->c_str());

  int turn = cuegrade_randint(0, 1);
  for (; monsters[turn].hitPoints > 0; turn = 1 - turn) {
    for (const auto &[name, hitPoints] : monsters) {
      std::cout << name << " has " << hitPoints << " hit points remaining.\n";
    }
    takeTurn(monsters[turn], monsters[1 - turn]);
  }
  std::cout << monsters[1 - turn].name << " won the fight.\n";
}
