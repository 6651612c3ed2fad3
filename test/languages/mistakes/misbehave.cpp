// Ends with the status that its input names.
#include <iostream>
#include <string>

int main() {
  std::string mode;
  std::cout << "Mode: ";
  std::cin >> mode;
  if (mode == "passed" || mode == "input-exhausted") std::cout << "Total: 12\n";
  if (mode == "format") std::cout << "total:  12\n";
  if (mode == "wrong") std::cout << "Total: 13\n";
  if (mode == "input-exhausted") std::cin >> mode;
  if (mode == "crashed") std::stoi(mode);
  while (mode == "memory-limit") new std::string(1000000, 'x');
  while (mode == "output-limit") std::cout << "Total: 12" << std::endl;
  while (mode == "timeout") continue;
}
