// GCC's header of everything. It is precompiled, and comes before every C++ program.
#pragma once
#include <algorithm>
#include <array>
#include <bitset>
#include <cassert>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <deque>
#include <functional>
#include <iomanip>
#include <iostream>
#include <list>
#include <map>
#include <numeric>
#include <queue>
#include <set>
#include <sstream>
#include <stack>
#include <string>
#include <tuple>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

// Using these here puts their templates in the precompiled header, so that no program waits for them.
inline void hanoi_use_streams(std::string text, char letter, int number) {
    std::cin >> number >> letter >> text;
    std::cout << number << letter << text << std::string("") + text << "" << std::setw(1) << std::endl;
}
