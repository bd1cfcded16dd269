#pragma once

#include <QStringList>

namespace tiffin::simulation {

/// Invented people's names.
class PersonNames {
public:
    PersonNames();

    /// The same number is always the same name, and thousands in a row all differ.
    QString operator[](std::size_t number) const;

private:
    QStringList m_given;
    QStringList m_family;
};

} // namespace tiffin::simulation
