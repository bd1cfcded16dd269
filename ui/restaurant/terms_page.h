#pragma once

#include "client/client.h"
#include "ui/forms/page.h"

namespace tiffin::ui {

class Form;
class RestaurantTerms;

/// A restaurant's own settings.
class TermsPage : public FormPage {
    Q_OBJECT

public:
    explicit TermsPage(Client& client);

    void setRestaurant(RestaurantId restaurant);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void fill();
    void save();

    Client& m_client;
    RestaurantId m_restaurant;
    Form* m_form;
    RestaurantTerms* m_terms;
};

} // namespace tiffin::ui
