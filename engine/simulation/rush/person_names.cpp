#include "simulation/rush/person_names.h"

#include "simulation/city/words.h"

namespace tiffin::simulation {

PersonNames::PersonNames()
    : m_given(listed(
          "Amara, Ben, Chloe, Dev, Elena, Farid, Grace, Hugo, Imani, Jonas, Keiko, Luis, Maya, Nikhil, "
          "Olga, Pedro, Quinn, Rosa, Samir, Tara, Umar, Vera, Wei, Ximena, Yusuf, Zoe, Aaron, Bianca, "
          "Caleb, Dalia, Emeka, Freya, Gabriel, Hana, Ivan, Jade, Kofi, Leila, Marco, Nora, Omar, "
          "Priya, Rafael, Sofia, Tomas, Uma, Victor, Wanda, Yara, Zane, Anika, Bruno, Carmen, Diego, "
          "Esther, Felix, Gita, Henry, Ines, Jamal, Kira, Liam, Mei, Noah")),
      m_family(listed(
          "Okafor, Lindgren, Patel, Moreno, Chen, Haddad, Novak, Silva, Brennan, Tanaka, Mensah, "
          "Kowalski, Rivera, Nguyen, Fischer, Rahman, Costa, Walker, Petrov, Kim, Dubois, Ali, Romano, "
          "Sato, Jensen, Mbeki, Ortiz, Sharma, Hughes, Yilmaz, Park, Santos, Cohen, Diallo, Murphy, "
          "Iyer, Vargas, Berg, Hassan, Reed, Castillo, Wong, Abara, Meyer, Khan, Flores, Bell, Ito, "
          "Popescu, Grant, Das, Laine, Torres, Adeyemi, Ward, Singh, Marino, Tran, Brooks, Aziz, "
          "Keller, Rojas, Osei, Price, Nair, Horvat, Lopez"))
{
}

QString PersonNames::operator[](std::size_t number) const
{
    // The two lists' lengths share no factor, so every pair comes up before any comes again.
    const auto index = static_cast<qsizetype>(number);
    return m_given[index * 27 % m_given.size()] + u' ' + m_family[index % m_family.size()];
}

} // namespace tiffin::simulation
