#pragma once

#include "protocol/directory.h"
#include "ui/forms/form.h"

class QCheckBox;
class QSpinBox;
class QTimeEdit;

namespace tiffin::ui {

class MoneyField;
class PercentField;

/// The rows of a form in which a restaurant sets how it takes orders and what it charges.
class RestaurantTerms : public QObject {
    Q_OBJECT

public:
    /// It belongs to the form. Unless it is `whole`, it has only what a new restaurant is asked.
    RestaurantTerms(Form& form, const City& city, bool whole);

    void fill(const Restaurant& restaurant);
    bool isEdited() const { return m_edited; }
    /// The restaurant as the rows have it, or none if one cannot be read, which is then marked.
    std::optional<Restaurant> read();
    /// The same as an edit of what was filled in.
    std::optional<EditRestaurant> changes();

private:
    QCheckBox* addSwitch(const char* name, const QString& text, const QString& hint);

    Form& m_form;
    Restaurant m_before;
    QLineEdit* m_phone;
    QLineEdit* m_cuisine;
    QSpinBox* m_prepTime;
    QCheckBox* m_autoAccept;
    QCheckBox* m_storefront;
    MoneyField* m_packaging;
    PercentField* m_service;
    QCheckBox* m_taxIncluded = nullptr;
    QTimeEdit* m_dayStart;
    bool m_edited = false;
};

} // namespace tiffin::ui
