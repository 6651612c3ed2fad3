// Does what its argument names, of the things that C++ libraries do in different ways.
#include <algorithm>
#include <chrono>
#include <cstdlib>
#include <ctime>
#include <iostream>
#include <numeric>
#include <random>
#include <string>
#include <thread>
#include <vector>

using namespace std;

template <class Engine> static void draw(Engine engine) {
  uniform_int_distribution<int> die(1, 6), negative(-1000000000, 1000000000);
  uniform_int_distribution<long long> wide(0, 1LL << 60);
  normal_distribution<> bell(100, 15);
  for (int i = 0; i < 20; i++) {
    cout << die(engine) << ' ';
    cout << negative(engine) << ' ';
    cout << wide(engine) << ' ';
    cout << bell(engine) << ' ';
    cout << uniform_real_distribution<double>(1, 2)(engine) << ' ';
    cout << bernoulli_distribution(0.3)(engine) << '\n';
  }
  for (int size : {0, 1, 2, 7, 52, 70000}) {
    vector<int> deck(size);
    iota(deck.begin(), deck.end(), 0);
    shuffle(deck.begin(), deck.end(), engine);
    for (int i = 0; i < min(size, 52); i++) cout << deck[i] << ' ';
  }
}

int main(int, char **arguments) {
  string habit = arguments[1];
  if (habit == "draws") {
    random_device device;
    draw(mt19937(device()));
    draw(mt19937_64(7));
    draw(default_random_engine(time(nullptr)));
    draw(minstd_rand(7));
    string letters = "abcdefgh";
    random_shuffle(letters.begin(), letters.end());
    shuffle(letters.begin(), letters.end(), mt19937(3));
    cout << letters << ' ' << RAND_MAX << '\n';
  } else if (habit == "sleep") {
    auto start = chrono::steady_clock::now();
    auto day = chrono::system_clock::now();
    this_thread::sleep_for(chrono::seconds(90));
    cout << chrono::duration_cast<chrono::seconds>(chrono::steady_clock::now() - start).count() / 45 << ' '
         << chrono::system_clock::to_time_t(day) << '\n';
  } else {
    if (habit == "unsynced") ios::sync_with_stdio(false);
    int first, second;
    cout << "A: ";
    cin >> first;
    if (habit == "sync") cin.sync();
    cout << "B: ";
    cin >> second;
    cout << "Sum: " << first + second << endl;
  }
}
