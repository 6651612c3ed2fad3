// Hangman for two players. A made-up example of a correct submission.
#include <algorithm>
#include <array>
#include <clocale>
#include <cstdlib>
#include <cwctype>
#include <iostream>
#include <set>
#include <string>

namespace {

constexpr std::size_t missesToLose = 7;
constexpr std::size_t linesToHideWord = 30;

constexpr std::array<const wchar_t *, missesToLose + 1> figures = {
    L"",
    L" |\n",
    L" |\n 0\n",
    L" |\n 0\n |\n",
    L" |\n 0\n/|\n",
    L" |\n 0\n/|\\\n",
    L" |\n 0\n/|\\\n/\n",
    L" |\n 0\n/|\\\n/ \\\n",
};

bool isSpace(wchar_t character) { return std::iswspace(character) != 0; }

std::wstring askInLowerCase(const wchar_t *prompt) {
  std::wcout << prompt << std::flush;
  std::wstring line;
  if (!std::getline(std::wcin, line)) {
    std::cerr << "The input ended before the game did.\n";
    std::exit(EXIT_FAILURE);
  }
  for (wchar_t &character : line) character = static_cast<wchar_t>(std::towlower(character));
  return line;
}

std::wstring askForWord() {
  while (true) {
    std::wstring word = askInLowerCase(L"Please enter a word to be guessed\nthat does not contain ? or white space: ");
    if (!word.empty() && word.find(L'?') == word.npos && std::none_of(word.begin(), word.end(), isSpace)) return word;
  }
}

wchar_t askForGuess(const std::set<wchar_t> &guesses) {
  while (true) {
    std::wstring guess = askInLowerCase(L"Please enter your next guess: ");
    guess.erase(std::remove_if(guess.begin(), guess.end(), isSpace), guess.end());
    if (guess.empty()) std::wcout << L"You must enter a guess.\n";
    else if (guess.size() > 1) std::wcout << L"You can only guess a single character.\n";
    else if (guesses.count(guess[0])) std::wcout << L"You already guessed the character: " << guess << L'\n';
    else return guess[0];
  }
}

std::wstring masked(std::wstring word, const std::set<wchar_t> &guesses) {
  std::replace_if(word.begin(), word.end(), [&](wchar_t character) { return !guesses.count(character); }, L'?');
  return word;
}

std::wstring listed(const std::set<wchar_t> &guesses) {
  std::wstring list;
  for (wchar_t guess : guesses) list += (list.empty() ? L"" : L", ") + std::wstring(1, guess);
  return list;
}

} // namespace

int main() {
  if (!std::setlocale(LC_CTYPE, "C.UTF-8")) std::setlocale(LC_CTYPE, "");

  const std::wstring word = askForWord();
  std::wcout << std::wstring(linesToHideWord, L'\n');

  std::set<wchar_t> guesses;
  for (std::size_t misses = 0; misses < missesToLose;) {
    std::wcout << masked(word, guesses) << L"\nSo far you have guessed: " << listed(guesses) << L'\n';
    const wchar_t guess = askForGuess(guesses);
    guesses.insert(guess);
    if (masked(word, guesses) == word) {
      std::wcout << L"You correctly guessed the secret word: " << word << L'\n';
      return 0;
    }
    if (word.find(guess) == word.npos) misses++;
    std::wcout << figures[misses];
  }
  std::wcout << L"You failed to guess the secret word: " << word << L'\n';
}
