# Names are separated by commas. Given names go by gender and generation.
older_from_age: 58
given:
  female:
    older: Mary, Linda, Patricia, Susan, Deborah, Barbara, Karen, Nancy, Donna, Sandra, Pamela, Sharon, Kathleen, Carol, Diane, Brenda, Cheryl, Janet, Margaret, Judith, Betty, Shirley, Dorothy, Helen, Ruth, Joan, Gloria, Rosa, Beverly, Joyce, Marilyn, Frances, Evelyn, Alice, Jean, Martha, Teresa, Irene, Lois, Norma, Phyllis, Rita, Sylvia, Yolanda, Carmen, Anita, Connie, Denise, Elaine, Wanda
    younger: Jessica, Ashley, Emily, Sarah, Amanda, Jennifer, Nicole, Megan, Lauren, Rachel, Hannah, Samantha, Brittany, Stephanie, Melissa, Danielle, Kayla, Jasmine, Maria, Olivia, Emma, Sofia, Grace, Natalie, Vanessa, Monica, Erin, Tiffany, Crystal, Alicia, Michelle, Angela, Heather, Amy, Kimberly, Tanya, Leah, Naomi, Maya, Nina, Elena, Gabriela, Chloe, Zoe, Bianca, Dana, Holly, April, Renee, Claire
  male:
    older: James, Robert, John, William, Richard, Thomas, Charles, Gary, Larry, Ronald, Donald, Kenneth, Dennis, Paul, George, Edward, Frank, Raymond, Jerry, Walter, Harold, Roger, Gerald, Carl, Arthur, Henry, Ralph, Eugene, Howard, Wayne, Bruce, Russell, Louis, Philip, Leonard, Stanley, Albert, Ernest, Manuel, Ruben, Clarence, Curtis, Glenn, Norman, Alan, Douglas, Martin, Victor, Leon, Calvin
    younger: Michael, Christopher, Matthew, Joshua, Daniel, David, Andrew, Justin, Ryan, Brandon, Tyler, Kevin, Eric, Jason, Brian, Nathan, Aaron, Adam, Kyle, Jacob, Ethan, Noah, Marcus, Andre, Carlos, Luis, Omar, Adrian, Derek, Travis, Sean, Ian, Evan, Isaac, Caleb, Julian, Xavier, Trevor, Scott, Gregory, Patrick, Samuel, Benjamin, Anthony, Dylan, Miles, Owen, Leo, Simon, Oscar
# Race chooses the family name and nothing else. Anyone may have one of the common names.
common_family: Smith, Johnson, Williams, Brown, Jones, Davis, Wilson, Moore, Taylor, Jackson, Lee, Harris, Clark, Lewis, Young, Allen, King, Wright, Hill, Green, Adams, Baker, Hall, Carter, Mitchell, Turner, Parker, Collins, Edwards, Morris
races:
  White:
    weight: 58
    family: Miller, Anderson, Sullivan, Murphy, Olson, Schmidt, Novak, Kowalski, Russo, Cohen, Peterson, Meyer, Wagner, Hansen, Kelly, Walsh, Becker, Hoffman, Larson, Snyder, Weaver, Fischer, Romano, Klein, Burke, Jensen, Keller, Lambert, Dunn, Brennan, Foster, Porter, Holt, Barrett, Marino, Petrov, Sherman, Walters, Fleming, Doyle, Haddad, Pappas, Lindgren, Bauer, Quinn
  Hispanic or Latino:
    weight: 19
    family: Garcia, Rodriguez, Martinez, Hernandez, Lopez, Gonzalez, Perez, Sanchez, Ramirez, Torres, Flores, Rivera, Gomez, Diaz, Cruz, Morales, Reyes, Ortiz, Castillo, Vargas, Mendoza, Romero, Alvarez, Ruiz, Medina, Vega, Soto, Delgado, Navarro, Campos
  Black or African American:
    weight: 13
    family: Robinson, Walker, Coleman, Brooks, Bryant, Jenkins, Simmons, Freeman, Banks, Dixon, Gaines, Hayes, Grant, Henderson, Sanders, Watkins, Gibson, Ellis, Mosley, Hampton, Okafor, Mensah, Baptiste, Pierre, Bekele, Fields, Tate, Dawson, Booker, Warren
  Asian:
    weight: 6
    family: Nguyen, Chen, Kim, Patel, Wang, Tran, Park, Singh, Liu, Wong, Shah, Pham, Choi, Lin, Huang, Tanaka, Sato, Santos, Khan, Rao, Gupta, Yang, Chang, Mehta, Bautista
  American Indian or Alaska Native:
    weight: 1
    family: Begay, Yazzie, Locklear, Benally, Oxendine, Hunt, Nez, Sampson, Chavis, Lowery
  Native Hawaiian or Pacific Islander:
    weight: 0.5
    family: Kealoha, Kahale, Akana, Fonua, Taufa, Camacho, Mahoe, Kamaka, Leota, Sablan
  Multiracial:
    weight: 2.5
    family: Reed, Silva, Bennett, Ramos, Hughes, Chung, Bell, Costa, Myers, Price
